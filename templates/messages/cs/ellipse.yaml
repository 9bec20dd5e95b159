limit_plane: Pro dva příznaky je čtverec Mahalanobisovy vzdálenosti menší než $c$ s pravděpodobností $1 - e^{-c/2}$. Má-li být rovna <<level>>, je kontrolní mez
limit: Čtverec Mahalanobisovy vzdálenosti má rozdělení chí-kvadrát s tolika stupni volnosti, kolik je příznaků. Kontrolní mez je jeho kvantil pro pravděpodobnost <<level>>.
outliers: Vzorek třídy <<name>> je odlehlý, jestliže čtverec jeho Mahalanobisovy vzdálenosti od střední hodnoty překročí kontrolní mez.
no_outliers: Třída <<name>> nemá žádný odlehlý vzorek.
some_outliers: 'Čísla odlehlých vzorků třídy <<name>>: <<numbers>>.'
many_outliers: Počet odlehlých vzorků ve třídě <<name>> je <<count>>.
equation: Kontrolní elipsu třídy <<name>> tvoří body, v nichž se čtverec Mahalanobisovy vzdálenosti rovná kontrolní mezi.
axes: 'Její osy mají směr vlastních vektorů matice <<matrix>>, jimiž jsou <<first>> a <<second>>. Z vlastních čísel dostaneme délky poloos:'
observation: Čtverec vzdálenosti pozorování porovnáme s kontrolní mezí.
inside: Pozorování leží uvnitř kontrolní elipsy třídy <<name>>.
outside: Pozorování leží vně kontrolní elipsy třídy <<name>>, a je tedy pro tuto třídu odlehlé.
both: <<first>> <<second>>
