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

typedef struct
{
  int size;
  int first_parameter; /* of the weights that lead into it */
  double *values;      /* by unit and example, with a last unit of ones that carries the biases */
  double *errors;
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
      layer->errors = g_aligned_alloc0 (sizes[i] + 1, TILE * sizeof (double), 64);
      for (int example = 0; example < TILE; example++)
        layer->values[sizes[i] * TILE + example] = 1;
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

/* One unit's weighted sum of @n_inputs others. It is 0 wherever @gate, if given, is not above 0;
 * the gate may be the output itself. */
PODIUM_INLINE void
combine (const double *inputs,
         int n_inputs,
         const double *weights,
         int weight_stride,
         int count,
         const double *gate,
         double *output)
{
  for (int first = 0; first < count; first += STEP)
    {
      PodiumDoubles sums[4] = { ZEROS, ZEROS, ZEROS, ZEROS };

      for (int i = 0; i < n_inputs; i++)
        {
#pragma GCC unroll 4
          for (int k = 0; k < 4; k++)
            sums[k] += weights[i * weight_stride] * VECTORS (inputs + i * TILE + first)[k];
        }
#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        {
          VECTORS (output + first)[k] = sums[k];
          if (gate != NULL)
            VECTORS (output + first)
          [k] = (PodiumDoubles) ((PodiumLongs) sums[k] & (VECTORS (gate + first)[k] > 0));
        }
    }
}

/* Adds the products of one input with the errors of two units to those weights' gradient. */
PODIUM_INLINE void
correlate (const double *input, const double *errors, int count, int n_units, double *gradient)
{
  PodiumDoubles sums[2][2] = { { ZEROS, ZEROS }, { ZEROS, ZEROS } };

  for (int first = 0; first < count; first += 2 * PODIUM_DOUBLE_LANES)
    {
#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        sums[k / 2][k % 2] +=
            VECTORS (input + first)[k % 2] * VECTORS (errors + k / 2 * TILE + first)[k % 2];
    }
#pragma GCC unroll 2
  for (int unit = 0; unit < 2; unit++)
    {
      PodiumDoubles sum = sums[unit][0] + sums[unit][1];

      if (unit < n_units)
        gradient[unit] += (sum[0] + sum[2]) + (sum[1] + sum[3]);
    }
}

PODIUM_WIDE_CLONES static void
pass_forward (PodiumNetwork *self, const double *parameters, int count)
{
  const Layer *last = self->layers + self->n_layers - 1;

  for (const Layer *layer = self->layers + 1; layer <= last; layer++)
    for (int unit = 0; unit < layer->size; unit++)
      {
        double *output = layer->values + unit * TILE;

        combine (layer[-1].values, layer[-1].size + 1, parameters + layer->first_parameter + unit,
                 layer->size, count, layer < last ? output : NULL, output);
      }
}

PODIUM_WIDE_CLONES static void
pass_backward (PodiumNetwork *self, const double *parameters, int count, double *gradient)
{
  for (const Layer *layer = self->layers + self->n_layers - 1; layer > self->layers; layer--)
    for (int input = 0; input <= layer[-1].size; input++)
      {
        const double *values = layer[-1].values + input * TILE;
        int first = layer->first_parameter + input * layer->size;

        for (int unit = 0; unit < layer->size; unit += 2)
          correlate (values, layer->errors + unit * TILE, count, layer->size - unit,
                     gradient + first + unit);
        if (layer - 1 > self->layers && input < layer[-1].size)
          combine (layer->errors, layer->size, parameters + first, 1, count, values,
                   layer[-1].errors + input * TILE);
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

/* Leaves the example's probabilities in the errors of the last layer. Returns the sum of the
 * exponentials, after the highest value, which @highest gets, was taken from all. */
static inline double
apply_softmax (const Layer *last, int example, double *highest)
{
  const double *values = last->values + example;
  double *shares = last->errors + example;
  double top = values[0], sum = 0, scale;

  for (int unit = 1; unit < last->size; unit++)
    top = MAX (top, values[unit * TILE]);
  for (int unit = 0; unit < last->size; unit++)
    {
      shares[unit * TILE] = exp (values[unit * TILE] - top);
      sum += shares[unit * TILE];
    }
  scale = 1 / sum;
  for (int unit = 0; unit < last->size; unit++)
    shares[unit * TILE] *= scale;
  *highest = top;
  return sum;
}

/* Sets the errors of the last layer, and returns the summed cross-entropy. */
static double
measure_errors (const Layer *last, const int *labels, int count)
{
  double loss = 0, product = 1;

  for (int example = 0; example < count; example++)
    {
      double highest;

      product *= apply_softmax (last, example, &highest);
      loss += highest - last->values[labels[example] * TILE + example];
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
    for (int example = pass_tile (self, parameters, queries, first) - 1; example >= 0; example--)
      {
        double highest;

        apply_softmax (last, example, &highest);
        for (int unit = 0; unit < last->size; unit++)
          podium_matrix_row (probabilities, first + example)[unit] =
              last->errors[unit * TILE + example];
      }
  return probabilities;
}
