difference: 'Rozdíl středních hodnot, druhá minus první:'
direction: Fisherův směr nejlépe odděluje průměty středních hodnot vzhledem k rozptylu uvnitř tříd.
criterion: 'Fisherovo kritérium je čtverec vzdálenosti průmětů středních hodnot dělený sdruženým rozptylem průmětů. V nejlepším směru má hodnotu:'
projected_means: Do tohoto směru promítneme střední hodnoty.
midpoint: Dělicí bod leží uprostřed mezi průměty středních hodnot.
projected_observation: Stejně promítneme i pozorování.
decision: První třídě patří hodnoty pod dělicím bodem, druhé hodnoty nad ním.
discriminant: Fisherovo pravidlo porovnává tyto lineární funkce, které používají sdruženou kovarianční matici a nezávisejí na apriorních pravděpodobnostech.
boundary: Hranici tvoří body, které se promítnou do dělicího bodu.
