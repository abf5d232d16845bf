// Next declares the types of stylesheet imports. Borrowing them avoids a second, conflicting declaration.
/// <reference types="next" />
