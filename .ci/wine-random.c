// Wine 8 lacks bcryptprimitives.dll, without which no Rust program starts. This is its one function
// that they call, for the tests' Wine prefix only.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
