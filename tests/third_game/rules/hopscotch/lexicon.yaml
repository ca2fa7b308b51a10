hop game: hop, hops, hopping | skok, skac*
