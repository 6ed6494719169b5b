/* Compiles a function once for each width of vector, and picks among them at run time.
 *
 * The function is plain C, whose loops the compiler vectorizes. Each lane does what the scalar code
 * would, in the same order and with nothing fused, so the width changes no bit of any result. */
#pragma once

typedef enum MwSimd {
  MW_SIMD_BASIC, /* whatever the rest of the engine is compiled for */
  MW_SIMD_AVX2,
  MW_SIMD_AVX512,
} MwSimd;

/* The widest that this processor, its system and this build all have. Asking is slow. */
MwSimd mw_simd_detect (void);

/* On Windows, gcc does not align the stack for wide vectors. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(MW_NO_VECTOR_CODE)
#define MW_HAS_WIDE_VECTORS
#endif

/* From `void name (Type *work)`, makes `static void name_with (MwSimd simd, Type *work)`. Only what
 * can be inlined into it is compiled anew. */
#ifdef MW_HAS_WIDE_VECTORS
#define MW_VECTORIZE_FOR(features, clone, name, Type)                                              \
  __attribute__ ((target (features), flatten)) static void clone (Type (*work))                    \
  {                                                                                                \
    name (work);                                                                                   \
  }
#define MW_VECTORIZE(name, Type)                                                                   \
  MW_VECTORIZE_FOR ("avx2", name##_avx2, name, Type)                                               \
  MW_VECTORIZE_FOR ("avx512f,avx512dq,avx512bw,avx512vl", name##_avx512, name, Type)               \
  static void name##_with (MwSimd simd, Type (*work))                                              \
  {                                                                                                \
    (simd == MW_SIMD_AVX512 ? name##_avx512 : simd == MW_SIMD_AVX2 ? name##_avx2 : (name)) (work); \
  }
#else
#define MW_VECTORIZE(name, Type)                                                                   \
  static void name##_with (MwSimd simd, Type (*work))                                              \
  {                                                                                                \
    (void) simd;                                                                                   \
    name (work);                                                                                   \
  }
#endif
