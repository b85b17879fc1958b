#pragma once

#include "deltadag/base/workers.hpp"
#include "deltadag/data/dataset.hpp"
#include "deltadag/data/study.hpp"

// The steps of prepare_study, in the order in which it takes them.
namespace deltadag {

void apply_transform(Dataset& data, Transform transform, Workers& workers);

/// Notes heavy tails, skew and zeros, and the transform that would help.
void describe_shape(Dataset& data, Transform transform);

/// Moves the rows into a study, centred and free of the covariates. Gaps and constant columns are zero.
Study centre_rows(Dataset data, Workers& workers);

/// A study whose values have the covariance matrices as their Gram matrices.
Study root_covariances(Dataset data);

/// Drops the variables that are constant or mostly missing, and scales the rest.
void scale_variables(Study& study, Workers& workers);

/// Drops each variable that is an exact linear function of earlier ones.
void drop_duplicates(Study& study, Workers& workers);

/// Replaces each gap by its expected value given the rest of its row.
void fill_gaps(Study& study, Workers& workers);

/// Lowers the degrees of freedom by what rows of one subject have in common.
void discount_subjects(Study& study);

}  // namespace deltadag
