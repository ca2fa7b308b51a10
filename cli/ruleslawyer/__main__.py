from ruleslawyer.main import run

run()
