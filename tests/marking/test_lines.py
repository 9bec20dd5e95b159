"""Single lines as students write them. The expected values were worked out by hand or with mpmath."""

from tests.marking.problems import CELLS, HIPPOCAMPUS, LINE, LOSS, PLANE, QUADRATIC, assert_each


def test_usual_symbols_on_the_left():
    lines = r"""
        x̄_D = [3 10] # correct
        \bar{\mathbf{x}}_H = (4, 7)^T # correct
        μ₁ = (3; 10) # correct
        mu2 = [4,7] # correct
        m_patient = (3, 10) # correct
        Mean(Patient) = (3, 10) # correct
        mean (control) = (4, 7) # correct
        \Sigma_1 = [1 -1; -1 4] # correct
        S = [1 -1; -1 4] # correct
        S_D = S_H = [[1, -1], [-1, 4]] # correct
        |S_D| = 1·4 − (−1)·(−1) = 3 # correct
        det(S_H) = 3 # correct
        det S_H = 3 # correct
        S_D^{-1} = 1/3 [4 1; 1 1] # correct
        S^{-1}_D = (1/3)*[4,1;1,1] # correct
        Σ⁻¹ = [1,33 0,33; 0,33 0,33] # correct
        r_D = -0,5 # correct
        P(ω_D) = 3/6 # correct
        P(patient) = P(control) = 0.5 # correct
        P(ω_1) = 0.5, P(ω_2) = 0.5 # correct
        P(ω_1) = 0.5, P(ω_2) = 0.6 # wrong
        d_D^2 = 1/3 # correct
        p(\mathbf{x} \mid \omega_{D}) = 0.078 # correct
        p(x|w2) = 0.056 # correct
        f_1(x) = 0.0778 # correct
        p(3.5, 9|ω_D) = 0.078 # correct
        p(x|ω_D)P(ω_D) = 0.039 # correct
        p(x, ω_H) = 0.028 # correct
        p(x) = 0.067 # correct
        $P(\omega_D \mid x) = 0.583$ # correct
        P(D|x) ≈ 0.58 # correct
        posterior(patient): 0.583 # correct
        So P(ω_H|x) = 0.417. # correct
        Bayes' formula gives: P(ω_H|x) = 0.417 # correct
        - P(ω_H|x) = 0.417 # correct
        3. P(ω_H|x) = 0.417 # correct
        Λ(x) = 1.40 # correct
        p(x|ω_D)/p(x|ω_H) = 1.396 # correct
        likelihood ratio = 1.396 # correct
        ln Λ = 1/3 # correct
        log ratio = 1/3 # correct
        x - x̄_D = (0.5, -1) # correct
        x - x̄_D = (0.5, 1) # wrong
        sqrt(|S_D|) = 1.732 # correct
        S_D[2,2] = 4 # correct
        n_D = 3 # correct
        s_12 = ((2-3)(12-10) + (4-3)(10-10) + (3-3)(8-10))/2 = -1 # correct
        s_22 = 5 # wrong
        \hat{\boldsymbol{\Sigma}}_D = \begin{bmatrix}1&-1\\-1&4\end{bmatrix} # correct
        P\left(\omega_{D} \middle| x\right) ~ 0.583 # correct
        zzz = 4 # unreadable
        posterior = 0.583 # unreadable
        posterior(nobody) = 0.583 # unreadable
        x2 = x1/2 + 6.75 # unreadable
        cuts = 3 # unreadable
    """
    assert_each(HIPPOCAMPUS, lines, ask="posterior")


def test_digits():
    lines = r"""
        posterior(patient) = 0.58 # correct
        posterior(patient) = 58% # correct
        posterior(patient) = 58,26 \% # correct
        posterior(patient) = .583 # correct
        posterior(patient) = 5.83E-1 # correct
        posterior(patient) = 5{,}83 \cdot 10^{-1} # correct
        posterior(patient) = 0.5825702064623147 # correct
        posterior(patient) = 0.582 # rounded
        posterior(patient) = 0.5830 # wrong
        posterior(patient) = 0.584 # wrong
        posterior(patient) = 0.581 # wrong
        posterior(patient) = 0.6 # wrong
        posterior(patient) = 583/1000 # wrong
        posterior(patient) = 58.3 # wrong
        posterior(patient) = -0.583 # wrong
        posterior(patient) = (0.583, 0.417) # wrong
        posterior(patient) = 0.5825... # correct
        likelihood(patient) = 7,78 x 10^-2 # correct
        prior(patient) = 0.5 # correct
        prior(patient) = 0.500 # correct
        determinant(patient) = 3.0 # correct
        determinant(patient) = 3.01 # wrong
        determinant(patient) = 3 + 10^-30 # wrong
        determinant(patient) = 3 + exp(2000)*(ln(6) - ln(2) - ln(3)) + 5 # wrong
    """
    assert_each(HIPPOCAMPUS, lines, ask="posterior")
    assert_each(HIPPOCAMPUS, "posterior(patient) = 0.58 # wrong", ask="posterior", digits=3)
    assert_each(HIPPOCAMPUS, "posterior(patient) = 0.6 # correct", ask="posterior", digits=1)


def test_chains():
    lines = r"""
        P(ω_D|x) = p(x|ω_D)P(ω_D)/p(x) = 0.078*0.5/0.067 = 0.582 # rounded
        P(ω_D|x) = p(x|ω_D)P(ω_D)/p(x) = 0.583 # correct
        P(ω_D|x) = p(x|ω_H)P(ω_D)/p(x) = 0.583 # wrong
        P(ω_D|x) = \frac{p(x|\omega_D) P(\omega_D)}{p(x|\omega_D) P(\omega_D) + p(x|\omega_H) P(\omega_H)} # correct
        P(ω_D|x) = 0.078*0.5/0.067 # rounded
        P(ω_D|x) = 0,078·0,5/0,067 = 0,039/0,067 = 0,582 = 58,2 % # rounded
        P(ω_D|x) = 0.078*0.5/0.068 = 0.574 # wrong
        P(ω_D|x) = 0.078*0.5/0.067 = 0.590 # wrong
        P(ω_D|x) = 1/2 = 0.583 # wrong
        P(ω_D|x) = 0.583 = 0.417 # wrong
        P(ω_D|x) = 100.5 - 100.3 = 0.20 # wrong
        P(ω_H|x) = 1 - P(ω_D|x) = 1 - 0.583 = 0.417 # correct
        p(x|ω_D) = 1/(2*3.14*1.732) * 0.8465 = 0.0778 # correct
        p(x|ω_D) = 1/(2π√|S_D|) exp(-½ (x - x̄_D)ᵀ S_D⁻¹ (x - x̄_D)) = 0.078 # correct
        mahalanobis2(patient) = [0.5 -1] * 1/3 [4 1; 1 1] * [0.5; -1] = 1/3 # correct
        d_H^2 = (-0.5, 2) \frac13 \begin{pmatrix} 4 & 1 \\ 1 & 1 \end{pmatrix} (-0.5, 2)^T = 1 # correct
        mean(patient) = 1/3 * ((2,12) + (4,10) + (3,8)) = (3, 10) # correct
        ratio = 1.396 > 1 # correct
        ratio = 1,40 > 1, so patient # correct
        ratio = 1.396 < 1 # wrong
        ratio = 1.396 > θ = 1 ⇒ patient # correct
        ratio = 1.396 > 1 => control # mistake
    """
    assert_each(HIPPOCAMPUS, lines, ask="posterior")


def test_commas_are_settled_by_the_kind_of_answer():
    problem = {"classes": {"a": {"mean": [3.5, 9], "variance": 1}, "b": {"mean": [4, 7], "variance": 2.5}}}
    lines = r"""
        mean(b) = (4,7) # correct
        mean(b) = 4, 7 # correct
        mean(b) = (4 7) # correct
        mean(b) = [[4], [7]] # correct
        mean(b) = \begin{pmatrix} 4 \\ 7 \end{pmatrix} # correct
        mean(a) = (3,5; 9) # correct
        mean(a) = (3,5, 9) # correct
        mean(a) = [3,5 9] # correct
        mean(a) = (3,5,9) # unreadable
        mean(b) = (7, 4) # wrong
        mean(b) = (4, 7, 0) # wrong
        covariance(a) = [[1,0],[0,1]] # correct
        covariance(a) = I # correct
        covariance(b) = 2.5 I # correct
        covariance(b) = diag(2,5; 2,5) # correct
        covariance(b) = ((2,5; 0); (0; 2,5)) # correct
        covariance(b) = {{2.5, 0}, {0, 2.5}} # correct
        covariance(b) = (2.5 0; 0 2.5) # correct
        covariance(b) = [[2.5 0] [0 2.5]] # correct
        covariance(b) = \left(\begin{array}{cc} 2{,}5 & 0 \\[3pt] 0 & 2{,}5 \end{array}\right) # correct
        covariance(b) = [2.5 0; 0] # unreadable
        determinant(b) = 6,25 # correct
    """
    assert_each(problem, lines, ask="mean")


def test_one_feature():
    lines = r"""
        σ_1² = 4 # correct
        \sigma^2_a = 4 # correct
        s_b^2 = [4] # correct
        variance(a) = 4 # correct
        σ² = 4 # correct
        σ_1 = 2 # correct
        σ_1 = 4 # mistake sd-for-variance
        σ_1^2 = 2 # mistake sd-for-variance
        μ_2 = 3 # correct
        p(x|a) = 1/(σ_1 √(2π)) e^{-(x - μ_1)²/(2σ_1²)} = 0.176 # correct
        p(x|a) = 1/(2√(2π)) e^(-x²/8) # correct
        p(x|a) = 0.199 e^(-x²/8) # correct
        p(x|a) = 0.199 e^(-x/8) # wrong
        p(1|a) = 0.176 # correct
        p(x=2|ω_1) = 0.121 # correct
        P(ω_1|x=1) = 0.327 # correct
        P(ω_1|x=5) = 0.327 # unreadable
        likelihood(a) = 1/2π # unreadable
        likelihood(a) = e^-1/8 # unreadable
    """
    assert_each(LINE, lines, ask="posterior")


def test_boundaries():
    lines = r"""
        boundary: x2 = x1/2 + 6.75 # correct
        boundary = x_2 = 0,5 x_1 + 6,75 # correct
        boundary: x2 = 1/2 x1 + 27/4 # correct
        boundary: y = x/2 + 27/4 # correct
        boundary: ventricles = hippocampus/2 + 6.75 # correct
        boundary: 2x1 - 4x2 + 27 = 0 # correct
        boundary(control, patient): 2x1 - 4x2 + 27 = 0 # correct
        boundary: -0.33x1 + 0.67x2 - 4.5 = 0 # correct
        boundary: 4x2 - 2x1 = 27 ⇒ x2 = x1/2 + 27/4 = 0.5x1 + 6.75 # correct
        boundary: g_1(x) = g_2(x) # correct
        g_1(x) = g_2(x) # correct
        boundary = g_D(x) - g_H(x) = -x1/3 + 2x2/3 - 9/2 = 0 # correct
        g_1(x) - g_2(x) = -x1/3 + 2x2/3 - 9/2 # correct
        boundary = 4x2 - 2x1 - 27 # correct
        boundary = 2(2x2 - x1) - 27 = 4x2 - 2x1 - 27 # correct
        boundary = 2x1 - 4x2 + 27 # mistake inequality-reversed
        boundary(control, patient) = 2x1 - 4x2 + 27 # correct
        boundary: x2 = x1/2 + 6.8 # correct
        boundary: x2 = x1/2 + 7 # wrong
        boundary: x2 = 0.50x1 + 6.79 # wrong
        boundary: -0.3x1 + 0.7x2 - 4.5 = 0 # wrong
        boundary: 4x2 - 2x1 = 27 ⇒ x2 = x1/2 + 27/2 # wrong
        boundary: (x2 - x1/2 - 6.75)(x1 - 100)^2 = 0 # wrong
        boundary: 0 = 0 # wrong
        boundary: x1 = x1 # wrong
        boundary: 1/2x1 = x2 # unreadable
        shape = a straight line # correct
        shape = přímka # correct
        shape = parallel lines # wrong
    """
    assert_each(HIPPOCAMPUS, lines, ask="boundary")


def test_boundaries_on_one_feature():
    lines = r"""
        boundary: x = 0.0352 # correct
        boundary = 0.0352 # correct
        boundary: x = 3/2 - 4/3 ln 3 ≈ 0.035 # correct
        boundary: x = 0.0362 # wrong
        boundary: e^(-x²/8) = 3 e^(-(x-3)²/8) # correct
        boundary: e^(-x²/8) = 2 e^(-(x-3)²/8) # wrong
        boundary = exp(-x²/8) - 3 exp(-(x-3)²/8) # correct
        boundary: 3x/4 = 9/8 - ln(3) # correct
        boundary: x = 1.5 # mistake priors-ignored
    """
    assert_each(LINE, lines, ask="boundary")
    lines = """
        boundary: 3x² + 4x - 4 - 8 ln 2 = 0 # correct
        boundary: 3x² + 4x - 9.55 = 0 # correct
        boundary: x = -2.57 or x = 1.24 # correct
        boundary: x = (-4 ± √(64 + 96 ln 2))/6 # correct
        boundary: x = 1.24 # mistake root-missed
        boundary: 3x² + 4x - 4 = 0 # mistake log-determinant-dropped
    """
    assert_each(QUADRATIC, lines, ask="boundary")


def test_cuts():
    lines = r"""
        cuts = (-2.57, 1.24) # correct
        cuts = 1,24; -2,57 # correct
        cuts = {-2.571, 1.238} # correct
        cuts: x_1 = -2.57, x_2 = 1.24 # correct
        cuts: x = -2.57 and x = 1.24 # correct
        cuts = (-4 \pm \sqrt{64 + 96\ln 2})/6 # correct
        cuts = 1.24 # mistake root-missed
        cuts = 1,24 # mistake root-missed
        cuts = (-2.57, 1.25) # wrong
        cuts = 7 # wrong
        regions = b, a, b # correct
        regions = (ω2, ω1, ω2) # correct
        regions = [a b a] # mistake inequality-reversed
        regions = b, a, b, a # wrong
    """
    assert_each(QUADRATIC, lines, ask=["cuts", "regions"])


def test_regions_on_one_feature():
    lines = r"""
        region(a): -2.57 < x < 1.24 # correct
        region(a) = (-2,57; 1,24) # correct
        region(a): x ∈ ⟨-2.57, 1.24⟩ # correct
        R_1 = \{x : -2.571 \le x \le 1.238\} # correct
        region(a): x > -2.57 and x < 1.24 # correct
        region(a): 3x² + 4x < 4 + 8 ln 2 # correct
        region(a): |x + 2/3| < 1.904 # correct
        region(b): x < -2.57 or x > 1.24 # correct
        region(b): x<-2.57或x>1.24 # correct
        regions = b、a、b # correct
        region(b): x < -2,57 nebo x > 1,24 # correct
        region(b) = (-\infty, -2.57) \cup (1.24, \infty) # correct
        region(b) = ℝ \ [-2.57, 1.24] # correct
        region(b): x ∉ [-2.57, 1.24] # correct
        region(b): -2.57 < x < 1.24 # mistake inequality-reversed
        region(b): x > 1.24 # mistake root-missed
        region(a): -2.57 < x < 1.23 # wrong
        region(b): x < -2.57 or 1.24 < x < 1000 # wrong
        region(a): everywhere # wrong
        region(a) = 3 # unreadable
    """
    assert_each(QUADRATIC, lines, ask="region")
    assert_each(LINE, "region(a): x < 3/2 - 4 ln(3)/3 ≈ 0.0352 # correct", ask="region")
    assert_each(LINE, "region(a): x < 3/2 - 4 ln(3)/3 ≈ 0.352 # wrong", ask="region")


def test_regions_are_compared_within_the_support():
    rates = {"classes": {"a": {"family": "exponential", "rate": 2}, "b": {"family": "exponential", "rate": 1}}}
    lines = """
        region(a): x < ln 2 # correct
        region(a) = [0, 0.693) # correct
        region(a): 0.1 < x < 0.693 # wrong
        boundary: x = ln 2 # correct
        boundary: 2e^(-2x) = e^(-x) # correct
        boundary: x = ln 3 # wrong
        posterior(a) = 2/(2 + e^x) # correct
        posterior(a) = 2/(3 + e^x) # wrong
        error(a) = 1/4 # correct
        P(e) = 0.375 # correct
    """
    assert_each(rates, lines, ask=["region", "error"])
    counts = {"classes": {"a": {"family": "poisson", "rate": 2}, "b": {"family": "poisson", "rate": 5}}}
    lines = """
        region(a): x <= 3 # correct
        region(a): x < 3.27 # correct
        region(a) = {0, 1, 2, 3} # correct
        region(b): x ≥ 4 # correct
        region(a): x < 3 # wrong
        region(b): x ≥ 3 # wrong
    """
    assert_each(counts, lines, ask="region")


def test_regions_in_the_plane():
    lines = """
        region(patient): 2x2 - x1 > 13.5 # correct
        region(control): x2 <= 0.5 x1 + 6.75 # correct
        region(patient): -0.33x1 + 0.67x2 - 4.5 > 0 # correct
        region(patient): g_1(x) > g_2(x) # correct
        region(patient): 2x2 - x1 < 13.5 # mistake inequality-reversed
        region(patient): 2x2 - x1 > 13.6 # wrong
        region(patient): 2x2 - x1 > 13.5 and x1 < 1000 # wrong
    """
    assert_each(HIPPOCAMPUS, lines, ask="region")


def test_discriminants_in_textbook_forms():
    lines = """
        g_1(x) = -x²/8 + ln(1/4) # correct
        g_2(x) = -(x-3)²/8 - ln(2) - ½ ln(2π) + ln(3/4) # correct
        g_2(x) = 3x/4 - 9/8 + ln(3/4) # correct
        g_2(x) = 0.75x - 1.41 # correct
        g_2(x) = 3/4 * 1/√(8π) * exp(-(x-3)²/8) # correct
        g_2(1) = -0.663 # correct
        g_2(x) = -(x-3)²/8 + ln(3/4) = -0.788 # correct
        g_2(x) = -(x-3)²/8 # mistake priors-ignored
        g_2(x) = -(x-3)²/4 + ln(3/4) # mistake half-missing
        g_2(x) = x + 7 # wrong
    """
    assert_each(LINE, lines, ask="discriminant")
    assert_each(PLANE, "g_1(2, 4) = -2.709 # correct\ng_1(2, 4) = -2.8 # wrong", ask="discriminant")


def test_decisions_in_words():
    lines = r"""
        decision = abnormal # correct
        Decision: Abnormal. # correct
        decision = \omega_2 # correct
        decision = class 2 # correct
        decision = \text{abnormal} # correct
        decision: the cell is abnormal, because its risk is lower # correct
        decision -> abnormal because R = 9/11 # correct
        decision = abnormal (ω_2) # correct
        decision: 9/11 < 12/11 ⇒ abnormal # correct
        rozhodnutí: třída 2 # correct
        decyzja: klasa 2 # correct
        решение: класс 2 # correct
        判决：第2类 # correct
        decision = 第二类 # correct
        decision = 属于ω_2类 # correct
        решение: второй класс # correct
        decision = normal # mistake loss-transposed
        decision = tie # wrong
        decision = remíza # wrong
        decision = not abnormal # unreadable
        decision = normal or abnormal # unreadable
        decision = normal = abnormal # wrong
        decision = normal, abnormal # unreadable
        decision = abnormal? # unreadable
        decision = dunno # unreadable
        R(α_1|x) = λ(1|2) P(ω_2|x) = 6·2/11 = 12/11 # correct
    """
    assert_each(CELLS, lines, loss=LOSS, ask=["risk", "decision"])


def test_errors():
    lines = r"""
        error(a) = Q(0.0352/2) = 0.493 # correct
        error(b) = \Phi((0.0352 - 3)/2) \approx 0.0691 # correct
        P(e|ω_2) = Φ(-1.48) = 0.0694 # rounded
        error(b) = 1 - Phi(1.482) # rounded
        error(b) = Φ(1.482) # mistake wrong-tail
        error = 17.5 % # correct
        error = 0.281 # mistake priors-ignored
    """
    assert_each(LINE, lines, ask="error")


def test_directions_have_any_scale():
    lines = """
        fisher_direction = (1/3, -2/3) # correct
        w = (-1, 2) # correct
        fisher_direction = (0.45, -0.89) # correct
        fisher_direction = (2, 7) # wrong
        fisher_direction = (0, 0) # wrong
        fisher_direction = (4, -13) # mistake not-inverted
    """
    assert_each(HIPPOCAMPUS, lines, criterion="fisher", ask="fisher_direction")


def test_symbolic_answers():
    problem = {
        "symbols": {"mu": "positive", "sigma": "positive", "p": "probability"},
        "classes": {"a": {"mean": 0, "sd": "sigma"}, "b": {"mean": "mu", "sd": "sigma"}},
        "priors": ["p", "1 - p"],
    }
    lines = r"""
        threshold = (1-p)/p # correct
        threshold = 1/p - 1 # correct
        threshold = p/(1-p) # mistake priors-swapped
        cuts = μ/2 + σ²/μ · ln(p/(1-p)) # correct
        cuts = \frac{\mu^2 + 2\sigma^2(\ln p - \ln(1-p))}{2\mu} # correct
        cuts = mu/2 # mistake priors-ignored
        cuts = μ/2 + σ²/μ · ln(p/(1-p)) + 10^-9 # wrong
        boundary: 2μx - μ² = 2σ² ln(p/(1-p)) # correct
        region(a): x < mu/2 + sigma^2/mu * ln(p/(1-p)) # correct
        region(a): x > mu/2 + sigma^2/mu * ln(p/(1-p)) # mistake inequality-reversed
        threshold = q # unreadable
    """
    assert_each(problem, lines, ask=["threshold", "cuts"])


def test_an_answer_for_only_some_values_of_the_symbols_goes_to_a_person():
    problem = {
        "symbols": {"m": "real"},
        "classes": {"a": {"mean": 0, "variance": 1}, "b": {"mean": "m", "variance": 1}},
    }
    lines = """
        cuts = m/2 # correct
        region(a): m x < m²/2 # correct
        region(a): x < m/2 # undecided
        cuts = m/3 # wrong
    """
    assert_each(problem, lines, ask=["cuts", "region"])
