limit_plane: With two features, the squared Mahalanobis distance stays below $c$ with probability $1 - e^{-c/2}$. For this to be <<level>>, the control limit is
limit: The squared Mahalanobis distance has a chi-square distribution, with a degree of freedom for each feature. The control limit is its quantile at <<level>>.
outliers: A sample of class <<name>> is an outlier if its squared Mahalanobis distance from the mean exceeds the limit.
no_outliers: Class <<name>> has no outlier.
some_outliers: "Outliers of class <<name>>, by sample number: <<numbers>>."
many_outliers: "The number of outliers in class <<name>> is <<count>>."
equation: The control ellipse of class <<name>> holds the points whose squared Mahalanobis distance equals the limit.
axes: "Its axes lie along the eigenvectors of <<matrix>>, which are <<first>> and <<second>>. The eigenvalues give the semi-axes:"
observation: The observation's squared distance is compared with the limit.
inside: The observation lies inside the control ellipse of class <<name>>.
outside: The observation lies outside the control ellipse of class <<name>>, so for that class it is an outlier.
both: <<first>> <<second>>
