goto a; { a: ; }
