interface I : J { }
interface J : I { }
