#include "learn/podium-network.h"

#include "base/podium-random.h"
#include "learn/podium-lanes.h"

#include <math.h>

/* Examples pass through in tiles that stay in the cache. Within a tile a unit's values lie side by
 * side, so vectors run over examples, and the loops take a step of four vectors at a time. */
#define TILE 128
#define STEP (4 * PODIUM_DOUBLE_LANES)
#define VECTORS(address) ((PodiumDoubles *) (address))
#define ZEROS ((PodiumDoubles){ 0 })
#define LEAST_EXPONENT (-100.0) /* below it, a probability counts as 0 */

typedef struct
{
  int size;
  int first_parameter; /* of the weights that lead into it */
  double *values;      /* by unit and example, with a last unit of ones that carries the biases */
  double *errors;

  /* The units that are not 0 throughout the tile, followed by the ones. Many rectified units are,
   * and take no part in either pass. */
  int *active;
  int n_active;
} Layer;

struct _PodiumNetwork
{
  int n_layers;
  int n_parameters;
  Layer *layers;
};

PodiumNetwork *
podium_network_new (const int *sizes, int n_sizes)
{
  PodiumNetwork *self = g_new0 (PodiumNetwork, 1);

  self->n_layers = n_sizes;
  self->layers = g_new0 (Layer, n_sizes);
  for (int i = 0; i < n_sizes; i++)
    {
      Layer *layer = &self->layers[i];

      layer->size = sizes[i];
      layer->first_parameter = self->n_parameters;
      layer->values = g_aligned_alloc0 (sizes[i] + 1, TILE * sizeof (double), 64);
      layer->errors = g_aligned_alloc0 (sizes[i], TILE * sizeof (double), 64);
      for (int example = 0; example < TILE; example++)
        layer->values[sizes[i] * TILE + example] = 1;
      layer->active = g_new (int, sizes[i] + 1);
      layer->n_active = sizes[i];
      for (int unit = 0; unit <= sizes[i]; unit++)
        layer->active[unit] = unit;
      self->n_parameters += i > 0 ? (sizes[i - 1] + 1) * sizes[i] : 0;
    }
  return self;
}

int
podium_network_get_n_parameters (const PodiumNetwork *self)
{
  return self->n_parameters;
}

void
podium_network_free (PodiumNetwork *self)
{
  for (int i = 0; i < self->n_layers; i++)
    {
      g_aligned_free (self->layers[i].values);
      g_aligned_free (self->layers[i].errors);
      g_free (self->layers[i].active);
    }
  g_free (self->layers);
  g_free (self);
}

void
podium_network_draw_parameters (const PodiumNetwork *self, guint64 seed, double *parameters)
{
  PodiumRandom random = podium_random_from_seed (seed);

  for (const Layer *layer = self->layers + 1; layer < self->layers + self->n_layers; layer++)
    {
      double bound = sqrt (6.0 / (layer[-1].size + layer->size));

      for (int i = 0; i < (layer[-1].size + 1) * layer->size; i++)
        *parameters++ = bound * (2 * podium_random_unit (&random) - 1);
    }
}

/* The units that one weighted sum takes in. */
typedef struct
{
  const double *values;
  const int *units;
  int n_units;
  const double *weights; /* by unit */
  int weight_stride;
} Terms;

/* Sets @output to the sum, or to 0 wherever @gate, if given, is not above 0. The gate may be the
 * output itself. Returns whether the gate was ever open. */
PODIUM_INLINE gboolean
combine (Terms terms, int count, const double *gate, double *output)
{
  PodiumLongs was_open = { 0 };

  for (int first = 0; first < count; first += STEP)
    {
      PodiumDoubles sums[4] = { ZEROS, ZEROS, ZEROS, ZEROS };

      for (int i = 0; i < terms.n_units; i++)
        {
          gsize unit = terms.units[i];

#pragma GCC unroll 4
          for (int k = 0; k < 4; k++)
            sums[k] += terms.weights[unit * terms.weight_stride]
                       * VECTORS (terms.values + unit * TILE + first)[k];
        }
#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        {
          PodiumLongs is_open = ~(PodiumLongs){ 0 };

          if (gate != NULL)
            is_open = (gate == output ? sums[k] : VECTORS (gate + first)[k]) > 0;
          VECTORS (output + first)[k] = (PodiumDoubles) ((PodiumLongs) sums[k] & is_open);
          was_open |= is_open;
        }
    }
  return (was_open[0] | was_open[1] | was_open[2] | was_open[3]) != 0;
}

/* Adds the products of one input with the errors of up to four active units, from @first_active on,
 * to the gradient of those weights. */
PODIUM_INLINE void
correlate (const double *input, const Layer *layer, int first_active, int count, double *gradient)
{
  PodiumDoubles sums[4] = { ZEROS, ZEROS, ZEROS, ZEROS };
  const double *errors[4];

#pragma GCC unroll 4
  for (int k = 0; k < 4; k++)
    {
      errors[k] = layer->errors + layer->active[MIN (first_active + k, layer->n_active - 1)] * TILE;
    }
  for (int first = 0; first < count; first += PODIUM_DOUBLE_LANES)
    {
#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        sums[k] += *VECTORS (input + first) * *VECTORS (errors[k] + first);
    }
#pragma GCC unroll 4
  for (int k = 0; k < 4; k++)
    if (first_active + k < layer->n_active)
      gradient[layer->active[first_active + k]] +=
          (sums[k][0] + sums[k][2]) + (sums[k][1] + sums[k][3]);
}

PODIUM_WIDE_CLONES static void
pass_forward (PodiumNetwork *self, const double *parameters, int count)
{
  const Layer *last = self->layers + self->n_layers - 1;

  for (Layer *layer = self->layers + 1; layer <= last; layer++)
    {
      layer->n_active = 0;
      for (int unit = 0; unit < layer->size; unit++)
        {
          double *output = layer->values + unit * TILE;
          Terms terms = { layer[-1].values, layer[-1].active, layer[-1].n_active + 1,
                          parameters + layer->first_parameter + unit, layer->size };

          if (layer < last ? combine (terms, count, output, output)
                           : combine (terms, count, NULL, output))
            layer->active[layer->n_active++] = unit;
        }
      layer->active[layer->n_active] = layer->size;
    }
}

PODIUM_WIDE_CLONES static void
pass_backward (PodiumNetwork *self, const double *parameters, int count, double *gradient)
{
  for (const Layer *layer = self->layers + self->n_layers - 1; layer > self->layers; layer--)
    for (int i = 0; i <= layer[-1].n_active; i++)
      {
        int input = layer[-1].active[i];
        const double *values = layer[-1].values + input * TILE;
        int first = layer->first_parameter + input * layer->size;

        for (int k = 0; k < layer->n_active; k += 4)
          correlate (values, layer, k, count, gradient + first);
        if (layer - 1 > self->layers && input < layer[-1].size)
          combine ((Terms){ layer->errors, layer->active, layer->n_active, parameters + first, 1 },
                   count, values, layer[-1].errors + input * TILE);
      }
}

/* Passes the tile that starts at row @first through all layers, and counts its examples. */
static int
pass_tile (PodiumNetwork *self, const double *parameters, const PodiumMatrix *rows, int first)
{
  int count = MIN (TILE, rows->n_rows - first);

  for (int example = 0; example < count; example++)
    for (int input = 0; input < rows->n_columns; input++)
      self->layers[0].values[input * TILE + example] =
          podium_matrix_row (rows, first + example)[input];
  pass_forward (self, parameters, count);
  return count;
}

/* e^x for x up to 0, as 2^k e^r with r so small that a short series is exact. */
PODIUM_INLINE void
exponentiate (PodiumDoubles *x)
{
  static const double series[] = {
    1.0 / 479001600,
    1.0 / 39916800,
    1.0 / 3628800,
    1.0 / 362880,
    1.0 / 40320,
    1.0 / 5040,
    1.0 / 720,
    1.0 / 120,
    1.0 / 24,
    1.0 / 6,
    1.0 / 2,
    1,
    1,
  };
  const double rounder = 0x1.8p52; /* adding it leaves a whole number in the lowest bits */
  PodiumDoubles shifted = *x * (1 / G_LN2) + rounder;
  PodiumDoubles r = *x - (shifted - rounder) * G_LN2, sum = ZEROS;
  PodiumLongs power = (((PodiumLongs) shifted + 1023) & 1023) << 52;

#pragma GCC unroll 13
  for (guint i = 0; i < G_N_ELEMENTS (series); i++)
    sum = sum * r + series[i];
  *x = (PodiumDoubles) ((PodiumLongs) (sum * (PodiumDoubles) power) & (*x > LEAST_EXPONENT));
}

/* Leaves the probabilities in the errors of the last layer, and lowers its values so that each
 * example's highest is 0. @sums gets the sum of each example's exponentials. */
PODIUM_WIDE_CLONES static void
apply_softmax (const Layer *last, int count, double sums[TILE])
{
  for (int first = 0; first < count; first += PODIUM_DOUBLE_LANES)
    {
      PodiumDoubles top = *VECTORS (last->values + first), sum = ZEROS;

      for (int unit = 1; unit < last->size; unit++)
        {
          PodiumDoubles value = *VECTORS (last->values + unit * TILE + first);
          PodiumLongs is_higher = value > top;

          top = (PodiumDoubles) ((is_higher & (PodiumLongs) value)
                                 | (~is_higher & (PodiumLongs) top));
        }
      for (int unit = 0; unit < last->size; unit++)
        {
          PodiumDoubles value = *VECTORS (last->values + unit * TILE + first) -= top;

          exponentiate (&value);
          *VECTORS (last->errors + unit * TILE + first) = value;
          sum += value;
        }
      *VECTORS (sums + first) = sum;
    }
  for (int unit = 0; unit < last->size; unit++)
    for (int first = 0; first < count; first += PODIUM_DOUBLE_LANES)
      *VECTORS (last->errors + unit * TILE + first) /= *VECTORS (sums + first);
}

/* Sets the errors of the last layer, and returns the summed cross-entropy. */
static double
measure_errors (const Layer *last, const int *labels, int count)
{
  double sums[TILE], loss = 0, product = 1;

  apply_softmax (last, count, sums);
  for (int example = 0; example < count; example++)
    {
      product *= sums[example];
      loss -= last->values[labels[example] * TILE + example];
      last->errors[labels[example] * TILE + example] -= 1;

      /* One logarithm serves several examples; so few factors cannot overflow. */
      if (example % STEP == STEP - 1 || example == count - 1)
        {
          loss += log (product);
          product = 1;
        }
    }
  for (int unit = 0; unit < last->size; unit++)
    memset (last->errors + unit * TILE + count, 0, (TILE - count) * sizeof (double));
  return loss;
}

double
podium_network_get_loss (PodiumNetwork *self,
                         const double *parameters,
                         const PodiumMatrix *examples,
                         const int *labels,
                         double alpha,
                         double *gradient)
{
  const Layer *last = self->layers + self->n_layers - 1;
  double loss = 0, squares = 0, share = 1.0 / examples->n_rows;

  memset (gradient, 0, self->n_parameters * sizeof *gradient);
  for (int first = 0; first < examples->n_rows; first += TILE)
    {
      int count = pass_tile (self, parameters, examples, first);

      loss += measure_errors (last, labels + first, count);
      pass_backward (self, parameters, count, gradient);
    }
  for (const Layer *layer = self->layers + 1; layer <= last; layer++)
    for (int i = layer->first_parameter, end = i + layer[-1].size * layer->size; i < end; i++)
      {
        squares += parameters[i] * parameters[i];
        gradient[i] += alpha * parameters[i];
      }
  for (int i = 0; i < self->n_parameters; i++)
    gradient[i] *= share;
  return (loss + alpha / 2 * squares) * share;
}

PodiumMatrix *
podium_network_predict (PodiumNetwork *self, const double *parameters, const PodiumMatrix *queries)
{
  const Layer *last = self->layers + self->n_layers - 1;
  PodiumMatrix *probabilities = podium_matrix_new (queries->n_rows, last->size);

  for (int first = 0; first < queries->n_rows; first += TILE)
    {
      int count = pass_tile (self, parameters, queries, first);
      double sums[TILE];

      apply_softmax (last, count, sums);
      for (int example = 0; example < count; example++)
        for (int unit = 0; unit < last->size; unit++)
          podium_matrix_row (probabilities, first + example)[unit] =
              last->errors[unit * TILE + example];
    }
  return probabilities;
}
