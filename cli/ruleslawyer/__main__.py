from ruleslawyer.commands.main import run

run()
