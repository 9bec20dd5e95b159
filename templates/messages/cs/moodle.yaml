decimals: 'Zadávejte desetinná čísla, ne zlomky. Nejmenší počet platných číslic: <<digits>>.'
on_paper: Vypracujte na papír a poté porovnejte s řešením.
scaled: Každý směrový vektor vynásobte tak, aby jeho první nenulová složka byla 1.
decision: Rozhodnutí
regions: Rozhodnutí zleva doprava
outliers: Odlehlé vzorky
none: žádné
shape: Tvar hranice
rest_on_paper: Zbytek této části vypracujte na papír a poté porovnejte s řešením.
