separation: 'Třídy mají stejnou kovarianci, takže záleží jen na Mahalanobisově vzdálenosti $\Delta$ jejich středních hodnot. Její čtverec je:'
log_ratio_is_normal: 'Logaritmus poměru je lineární funkcí příznaků, takže má v každé třídě normální rozdělení:'
score_means: 'Hraniční funkce <<function>> je lineární, takže má v každé třídě normální rozdělení. Její střední hodnoty jsou:'
score_variances: 'Její rozptyly jsou:'
