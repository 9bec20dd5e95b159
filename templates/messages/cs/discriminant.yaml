logarithm: 'Za diskriminační funkci vezmeme logaritmus součinu hustoty a apriorní pravděpodobnosti, bez konstanty společné všem třídám:'
log_likelihood: 'Za diskriminační funkci vezmeme logaritmus hustoty, bez konstanty společné všem třídám:'
spherical: Všechny kovarianční matice jsou rovny téže matici $\sigma^2 \mathbf{I}$. Kvadratický člen i determinant jsou společné, takže je vynecháme a zbude lineární funkce.
common: Třídy mají stejnou kovarianční matici. Kvadratický člen i determinant jsou společné, takže je vynecháme a zbude lineární funkce.
common_one: Rozptyly jsou stejné. Kvadratický člen i logaritmus rozptylu jsou společné, takže je vynecháme a zbude lineární funkce.
general: Kovarianční matice se liší, takže nic dalšího vynechat nelze a funkce je kvadratická.
general_one: Rozptyly se liší, takže nic dalšího vynechat nelze a funkce je kvadratická.
quadratic_weights: 'Matice kvadratických členů:'
weights: 'Váhy lineárních členů:'
bias: 'Absolutní členy:'
assembled: 'Diskriminační funkce jsou:'
joint: Za diskriminační funkci vezmeme součin hustoty a apriorní pravděpodobnosti, protože jmenovatel Bayesova vzorce je pro všechny třídy stejný.
likelihood: Diskriminačními funkcemi jsou přímo hustoty.
risk: Diskriminační funkcí rozhodnutí je jeho vážená ztráta s opačným znaménkem, takže největší hodnotě odpovídá nejmenší riziko.
threshold: Porovnat poměr s prahem je totéž jako porovnat tyto dvě diskriminační funkce.
log_ratio: Logaritmus věrohodnostního poměru je kvadratickou funkcí příznaků.
log_ratio_linear: Kovarianční matice jsou stejné, takže se kvadratické členy odečtou a logaritmus věrohodnostního poměru je lineární.
read_weights: Váhy jsou koeficienty u příznaků ve funkci <<function>>.
read_bias: Absolutní člen vyčteme z funkce <<function>>.
log_ratio_linear_one: Rozptyly jsou stejné, takže se kvadratické členy odečtou a logaritmus věrohodnostního poměru je lineární.
