joint: Každou věrohodnost vynásobíme apriorní pravděpodobností příslušné třídy.
evidence: Součet těchto součinů přes všechny třídy je marginální věrohodnost.
bayes: Aposteriorní pravděpodobnosti dostaneme z Bayesova vzorce.
ratio: Věrohodnostní poměr je podíl věrohodností první a druhé třídy.
log_ratio: 'Logaritmus věrohodnostního poměru:'
log_ratio_normal: V logaritmu podílu dvou normálních hustot zůstanou jen vzdálenosti a determinanty.
odds: V poměru aposteriorních pravděpodobností se jmenovatel Bayesova vzorce zkrátí.
zero_one: Ztráty nejsou zadány, takže každá chyba má ztrátu 1 a správné rozhodnutí nulovou.
risk: Riziko rozhodnutí je průměr jeho ztrát vážený aposteriorními pravděpodobnostmi.
flat_risk: Má-li rozhodnutí stejnou ztrátu při každé skutečné třídě, je tato ztráta i jeho rizikem.
