max_posterior: 当<<first>>类的后验概率较大时，判为该类。约去证据因子：
min_error: 选择后验概率较大的类，错误率最小。约去证据因子，可知判为<<first>>的条件是
min_error_again: 同前，阈值是第二类与第一类的先验概率之比。
is_right_side: 上式右端就是似然比的阈值。
max_likelihood: 不论先验概率如何，都取似然较大的类，因此将似然比与 1 比较。
min_risk: 风险最小的决策，其判别函数 $g_a(<<x>>) = -\sum_k \lambda(a \mid \omega_k)\, p(<<x>> \mid \omega_k)\, P(\omega_k)$ 最大。两个决策不分优劣的条件是
min_risk_again: 同前，<<first>>与<<second>>之间的阈值是使二者风险相等的似然比。
solve_for_ratio: 由此解出 <<ratio>>，即得阈值。
max_probability: 最大概率准则是先验概率相等且正确决策无损失时的最小风险决策，因此只剩下两种错判的损失。
reversed: 两个损失差都为负（<<first>>，<<second>>），因此除以它们时不等号要改变方向。
dominated: 由于 <<first>> 且 <<second>>，两项不会异号：无论观测值如何，<<decision>>都不劣于另一个决策。
rule: 若 <<test>>，则判为<<first>>，否则判为<<second>>。
never_worse: 阈值为 <<value>>：总是判为<<decision>>。
break_even: 设<<first>>类的先验概率为 $p$。两个决策不分优劣的条件是
break_even_answer: 当<<first>>类的先验概率越过 <<value>> 时，决策发生改变。
