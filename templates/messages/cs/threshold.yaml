max_posterior: 'Pravidlo volí třídu <<first>> tam, kde má větší aposteriorní pravděpodobnost. Jmenovatel Bayesova vzorce se zkrátí:'
min_error: Chyba je nejméně pravděpodobná, zvolíme-li třídu s větší aposteriorní pravděpodobností. Jmenovatel Bayesova vzorce se zkrátí, takže pravidlo volí třídu <<first>> tam, kde
min_error_again: Prahem je opět podíl apriorních pravděpodobností druhé a první třídy.
is_right_side: Pravá strana je práh pro věrohodnostní poměr.
max_likelihood: Rozhoduje větší věrohodnost bez ohledu na apriorní pravděpodobnosti, takže poměr porovnáváme s číslem 1.
min_risk: Nejmenšímu riziku odpovídá největší diskriminační funkce $g_a(<<x>>) = -\sum_k \lambda(a \mid \omega_k)\, p(<<x>> \mid \omega_k)\, P(\omega_k)$. Dvě rozhodnutí jsou stejně dobrá tam, kde
min_risk_again: Prahem mezi rozhodnutími <<first>> a <<second>> je opět hodnota poměru, při níž se jejich rizika rovnají.
solve_for_ratio: Vyjádříme-li odtud <<ratio>>, dostaneme práh.
max_probability: Kritérium maximální pravděpodobnosti je kritérium minimální střední ztráty se stejnými apriorními pravděpodobnostmi a nulovou ztrátou při správném rozhodnutí, takže zbudou jen obě ztráty při chybě.
reversed: Oba rozdíly ztrát jsou záporné (<<first>> a <<second>>), takže se při dělení nerovnost obrátí.
dominated: 'Protože <<first>> a <<second>>, nepůsobí oba členy nikdy proti sobě: rozhodnutí <<decision>> není horší při žádném pozorování.'
rule: Je-li <<test>>, volíme rozhodnutí <<first>>, jinak rozhodnutí <<second>>.
never_worse: 'Práh je <<value>>: vždy volíme rozhodnutí <<decision>>.'
break_even: Označme $p$ apriorní pravděpodobnost třídy <<first>>. Obě rozhodnutí jsou stejně dobrá, když
break_even_answer: Rozhodnutí se změní, když apriorní pravděpodobnost třídy <<first>> přejde přes hodnotu <<value>>.
