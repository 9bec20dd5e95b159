wrong-divisor: Součet součinů byl vydělen nesprávným číslem. Nestranný odhad má dělitel $n - 1$ (sdružený odhad $N - K$), maximálně věrohodný odhad $n$; použijte ten, který uvádí zadání.
sd-for-variance: Došlo k záměně směrodatné odchylky $\sigma$ a rozptylu $\sigma^2$. Kovarianční matice obsahuje rozptyly a v exponentu hustoty se dělí hodnotou $\sigma^2$; v činiteli před exponenciálou a v $z$-skóre se dělí hodnotou $\sigma$.
not-inverted: Kovarianční matice $\Sigma$ byla použita tam, kam patří její inverze $\Sigma^{-1}$. Při velkém rozptylu musí mít odchylka menší váhu, proto matici nejprve invertujte.
inverse-sign: Prvkům mimo diagonálu zůstala v inverzní matici původní znaménka. Při inverzi matice $2 \times 2$ prohoďte prvky na diagonále, zbylým dvěma změňte znaménko a vše vydělte determinantem.
correlation-ignored: Prvky kovarianční matice mimo diagonálu byly vynechány, jako by příznaky byly nezávislé. Vstupují do determinantu i do inverzní matice.
determinant-not-rooted: Hustota byla vydělena determinantem $|\Sigma|$. Patří tam jeho odmocnina $\sqrt{|\Sigma|}$, pro jeden příznak tedy $\sigma$.
half-missing: Vypadl činitel $\frac{1}{2}$. Exponent normální hustoty je $-\frac{1}{2}$ krát čtverec Mahalanobisovy vzdálenosti.
log-determinant-dropped: Člen $-\frac{1}{2} \ln|\Sigma_k|$ v diskriminační funkci chybí, nebo má špatné znaménko. Vynechat jej lze jen tehdy, mají-li všechny třídy stejnou kovarianční matici.
priors-ignored: Apriorní pravděpodobnosti byly vynechány, jako by všechny třídy byly stejně časté. Před porovnáním nebo sčítáním važte každou třídu její apriorní pravděpodobností $P(\omega_k)$.
priors-swapped: Apriorní pravděpodobnosti jsou prohozené. Ke každé hustotě patří apriorní pravděpodobnost téže třídy, takže práh pro $p(x \mid \omega_1) / p(x \mid \omega_2)$ má $P(\omega_2)$ v čitateli a $P(\omega_1)$ ve jmenovateli.
not-normalised: Jako aposteriorní pravděpodobnost byl uveden součin $p(x \mid \omega_k) P(\omega_k)$. Vydělte jej marginální věrohodností $p(x)$, aby součet aposteriorních pravděpodobností byl 1.
loss-transposed: Řádky matice ztrátových funkcí byly čteny jako sloupce. Riziko rozhodnutí se počítá ze ztrát tohoto jednoho rozhodnutí při každé skutečné třídě; ověřte proto, zda řádek odpovídá rozhodnutí, nebo skutečné třídě.
classes-swapped: Byla použita hodnota jiné třídy. Každá třída má svou střední hodnotu, kovarianci i hustotu a v poměru je první třída v čitateli, druhá ve jmenovateli.
inequality-reversed: Hranice je správná, ale rozhodnutí leží na opačných stranách. Násobení nebo dělení záporným číslem obrací nerovnost; strany si ověřte dosazením jednoho bodu.
root-missed: 'Některý dělicí bod chybí, nebo leží tam, kde se žádná třída nevyskytuje. Kvadratická rovnice může mít dva kořeny: najděte všechny a ponechte ty, které leží uvnitř nosiče a v nichž se mění rozhodnutí.'
total-for-pooled: Byla použita kovariance všech vzorků kolem společného průměru, která zahrnuje i vzdálenost mezi třídami. Ve sdružené kovarianci se odchylka každého vzorku měří od průměru jeho vlastní třídy.
wrong-tail: Byl použit opačný chvost rozdělení. $\Phi(z)$ je plocha nalevo od $z$ a $Q(z) = 1 - \Phi(z)$ plocha napravo; chybě odpovídá plocha na té straně dělicího bodu, která patří druhé třídě.
