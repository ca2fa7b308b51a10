pawn game: pawn, pawns | figurk*
hop game: hop, hops, hopping | skok, skac*
