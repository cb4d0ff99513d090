interface I<out T> { class C { } }
