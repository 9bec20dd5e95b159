euclidean: 'Odległość euklidesowa od średniej każdej klasy:'
mahalanobis: Odległości Mahalanobisa otrzymujemy po spierwiastkowaniu.
decision: Rozstrzyga najbliższa średnia.
discriminant: Za funkcję dyskryminacyjną przyjmujemy kwadrat odległości od średniej ze znakiem minus.
threshold: Przy tych macierzach kowariancji klasa o bliższej średniej ma większą gęstość, więc reguła porównuje iloraz wiarygodności z liczbą 1.
