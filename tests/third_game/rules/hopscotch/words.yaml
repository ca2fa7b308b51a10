kind_hop: {en: hop, cs: skok}
