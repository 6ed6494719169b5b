#include "engine/base/simd.h"

#ifdef MW_HAS_WIDE_VECTORS

#include <cpuid.h>
#include <stdbool.h>

/* The registers that the system must save when it switches threads, as bits of XCR0. */
#define AVX_REGISTERS 0x06u
#define AVX512_REGISTERS 0xe6u

static bool
has_all (unsigned bits, unsigned wanted)
{
  return (bits & wanted) == wanted;
}

MwSimd
mw_simd_detect (void)
{
  unsigned a, b, c, d, saved;

  if (!__get_cpuid (1, &a, &b, &c, &d) || !has_all (c, bit_OSXSAVE | bit_AVX))
    return MW_SIMD_BASIC;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
  if (!has_all (saved, AVX_REGISTERS) || !__get_cpuid_count (7, 0, &a, &b, &c, &d)
      || !has_all (b, bit_AVX2))
    return MW_SIMD_BASIC;
  if (has_all (saved, AVX512_REGISTERS)
      && has_all (b, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL))
    return MW_SIMD_AVX512;
  return MW_SIMD_AVX2;
}

#else

MwSimd
mw_simd_detect (void)
{
  return MW_SIMD_BASIC;
}

#endif
