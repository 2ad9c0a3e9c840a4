// A DLL cannot be linked with a symbol missing, so `unbound` takes it from this one, which no test
// puts where Windows could find it.
__declspec(dllexport) int neverDefined() {
    return 0;
}
