var n = System;
