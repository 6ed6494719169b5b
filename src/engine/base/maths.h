/* Elementary functions that give the same bits on every platform, which libm's do not. They are
 * series over a reduced argument, written without branches so that loops over them vectorize.
 * Of <math.h>, only sqrtf, fabs and fabsf may be used beside them: they are exact, and each is one
 * instruction, so an optimized engine needs no libm. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define MW_PI 3.14159265358979f
#define MW_TAU 6.28318530717959f

static inline uint32_t
mw_float_to_bits (float value)
{
  uint32_t bits;

  memcpy (&bits, &value, sizeof bits);
  return bits;
}

static inline float
mw_float_from_bits (uint32_t bits)
{
  float value;

  memcpy (&value, &bits, sizeof value);
  return value;
}

/* `condition ? yes : no`, in a form that the compiler does not turn into a jump. */
static inline float
mw_select (bool condition, float yes, float no)
{
  uint32_t mask = 0u - (uint32_t) condition;

  return mw_float_from_bits ((mw_float_to_bits (yes) & mask) | (mw_float_to_bits (no) & ~mask));
}

/* These two give `b` if either is NaN. */
static inline float
mw_min (float a, float b)
{
  return a < b ? a : b;
}

static inline float
mw_max (float a, float b)
{
  return a > b ? a : b;
}

/* NaN gives `low`. */
static inline float
mw_clamp (float value, float low, float high)
{
  float raised = mw_select (value > low, value, low);

  return mw_select (raised < high, raised, high);
}

/* As mw_clamp (value, 0, 1), but sooner done. Positive floats are ordered as their bits are, and
 * the bits of NaN and of negative ones all come after those of infinity. */
static inline float
mw_saturate (float value)
{
  const uint32_t one = 0x3f800000, infinity = 0x7f800000;
  uint32_t bits = mw_float_to_bits (value);

  return mw_select (bits <= infinity, mw_float_from_bits (bits < one ? bits : one), 0);
}

/* These four are for doubles that are not NaN. */
static inline double
mw_lesser (double a, double b)
{
  return a < b ? a : b;
}

static inline double
mw_greater (double a, double b)
{
  return a > b ? a : b;
}

static inline double
mw_floor (double value)
{
  if (!(fabs (value) < 0x1p52))
    return value;
  double whole = (double) (int64_t) value;

  return whole > value ? whole - 1 : whole;
}

static inline double
mw_ceil (double value)
{
  return 0 - mw_floor (-value);
}

/* 1.5 × 2²³. Floats near it are all whole. */
#define MW_NO_FRACTION 12582912.0f

/* The nearest whole number, for values within four million of 0. */
static inline float
mw_round (float value)
{
  float shifted = value + MW_NO_FRACTION;

  return shifted - MW_NO_FRACTION;
}

/* Rounds down, and stays within a billion of 0. */
static inline int32_t
mw_floor_to_int (float value)
{
  if (!(fabsf (value) < 1e9f))
    return value > 0 ? 1000000000 : -1000000000;
  int32_t whole = (int32_t) value;

  return whole - (value < (float) whole);
}

static inline float
mw_radians (float degrees)
{
  return degrees * (MW_PI / 180);
}

static inline float
mw_degrees (float radians)
{
  return radians * (180 / MW_PI);
}

/* The same direction, in radians from −π to π. */
static inline float
mw_wrap_angle (float radians)
{
  return radians - MW_TAU * mw_round (radians / MW_TAU);
}

/* ln 2 in two parts. The first is short enough to be multiplied by an exponent exactly. */
#define MW_LN2_HEAD 0.693359375f
#define MW_LN2_TAIL (-2.12194440e-4f)

/* 0 below −87 and infinite above 88. */
static inline float
mw_exp (float x)
{
  float shifted = x * 1.44269504f + MW_NO_FRACTION, twos = shifted - MW_NO_FRACTION;
  float r = x - twos * MW_LN2_HEAD - twos * MW_LN2_TAIL;
  float tail = 1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720 + r * (1.0f / 5040)));
  float series = 1 + (r + r * r * (0.5f + r * (1.0f / 6 + r * tail)));
  /* The low bits of `shifted` are `twos` as an integer. */
  float result = series * mw_float_from_bits ((mw_float_to_bits (shifted) + 127) << 23);

  return mw_select (x > 88, INFINITY, mw_select (x >= -87, result, 0));
}

/* The natural logarithm. Negative infinity at and below 0. */
static inline float
mw_log (float x)
{
  const uint32_t root_of_half = 0x3f3504f3, one = 0x3f800000;
  bool tiny = x < 0x1p-126f;
  uint32_t bits = mw_float_to_bits (x * mw_select (tiny, 0x1p24f, 1)) + (one - root_of_half);
  float twos = (float) ((int32_t) (bits >> 23) - 127) - mw_select (tiny, 24, 0);
  float mantissa = mw_float_from_bits ((bits & 0x7fffff) + root_of_half);
  float s = (mantissa - 1) / (mantissa + 1), s2 = s * s;
  float series = 2 * s + s * s2 * (2.0f / 3 + s2 * (2.0f / 5 + s2 * (2.0f / 7 + s2 * (2.0f / 9))));
  float result = series + twos * MW_LN2_TAIL + twos * MW_LN2_HEAD;

  return mw_select (x > 0, mw_select (x < INFINITY, result, INFINITY), -INFINITY);
}

/* A power, given that of the base's size. A negative base to a fractional power is 0. */
static inline float
mw_pow_from_size (float base, float size, float exponent)
{
  float bounded = mw_clamp (exponent, -0x1p21f, 0x1p21f);
  float whole = mw_round (bounded);
  float signed_size = mw_select (((int32_t) whole & 1) != 0, -size, size);

  return mw_select (base < 0, mw_select (whole == bounded, signed_size, 0), size);
}

static inline bool
mw_pow_is_exact (float exponent)
{
  return exponent == 0 || exponent == 1 || exponent == 2;
}

/* For those exponents. 0⁰ is 1. */
static inline float
mw_pow_exactly (float base, float exponent)
{
  return mw_select (exponent > 0, base, 1) * mw_select (exponent > 1, base, 1);
}

/* 0 to a negative power is infinite. */
static inline float
mw_pow (float base, float exponent)
{
  if (mw_pow_is_exact (exponent))
    return mw_pow_exactly (base, exponent);
  return mw_pow_from_size (base, mw_exp (exponent * mw_log (fabsf (base))), exponent);
}

/* The sine of `radians` plus so many quarter turns. Accurate within 10,000 radians of 0. */
static inline float
mw_sin_shifted (float radians, uint32_t quarter_turns)
{
  float bounded = mw_clamp (radians, -1e6f, 1e6f);
  float quarters = mw_round (bounded * (2 / MW_PI));
  float r = bounded - quarters * 1.5703125f - quarters * 4.83751297e-4f - quarters * 7.54978995e-8f;
  float r2 = r * r;
  float sine = r + r * r2 * (-1.0f / 6 + r2 * (1.0f / 120 + r2 * (-1.0f / 5040 + r2 / 362880)));
  float cosine = 1 + r2 * (-0.5f + r2 * (1.0f / 24 + r2 * (-1.0f / 720 + r2 * (1.0f / 40320))));
  uint32_t quadrant = (uint32_t) (int32_t) quarters + quarter_turns;
  float size = mw_select ((quadrant & 1) != 0, cosine, sine);

  return mw_select ((quadrant & 2) != 0, 0 - size, size);
}

static inline float
mw_sin (float radians)
{
  return mw_sin_shifted (radians, 0);
}

static inline float
mw_cos (float radians)
{
  return mw_sin_shifted (radians, 1);
}

/* Radians from −π to π; 0 for the origin. */
static inline float
mw_atan2 (float y, float x)
{
  float across = fabsf (x), up = fabsf (y);
  float ratio = mw_min (across, up) / mw_max (mw_max (across, up), 0x1p-126f);
  bool past_eighth = ratio > 0.41421356f;
  float t = mw_select (past_eighth, (ratio - 1) / (ratio + 1), ratio), t2 = t * t;
  float tail = 1.0f / 9 + t2 * (-1.0f / 11 + t2 * (1.0f / 13 + t2 * (-1.0f / 15)));
  float angle = t + t * t2 * (-1.0f / 3 + t2 * (1.0f / 5 + t2 * (-1.0f / 7 + t2 * tail)));

  angle += mw_select (past_eighth, MW_PI / 4, 0);
  angle = mw_select (up > across, MW_PI / 2 - angle, angle);
  angle = mw_select (x < 0, MW_PI - angle, angle);
  return mw_select (y < 0, -angle, angle);
}
