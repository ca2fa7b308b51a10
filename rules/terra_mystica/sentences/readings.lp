% The sentences about disputed readings.

%! say refused_by_site
%! en No source settles this case, and terra.snellman.net does not allow it.
%! cs Tento případ žádný zdroj neřeší a terra.snellman.net jej nedovoluje.
