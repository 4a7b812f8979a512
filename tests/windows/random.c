// Wine 8 lacks bcryptprimitives.dll, which Windows 10 has and Rust takes its random numbers from.
#include <windows.h>

#include <bcrypt.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
  return BCRYPT_SUCCESS(BCryptGenRandom(NULL, bytes, count, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}
