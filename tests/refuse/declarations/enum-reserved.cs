enum E { value__ }
