#include "deltadag/prepare/prepare.hpp"

#include "deltadag/base/error.hpp"
#include "deltadag/prepare/steps.hpp"

namespace deltadag {

Study prepare_study(Dataset data, Transform transform, Workers& workers) {
  if (data.covariances && transform != Transform::none) {
    throw InputError("a correlation or covariance matrix cannot be transformed: leave out the transform");
  }
  if (!data.covariances) {
    apply_transform(data, transform, workers);
    describe_shape(data, transform);
  }
  Study study = data.covariances ? root_covariances(std::move(data)) : centre_rows(std::move(data), workers);
  scale_variables(study, workers);
  drop_duplicates(study, workers);
  fill_gaps(study, workers);
  discount_subjects(study);
  if (study.size() < 2) {
    throw InputError(
        "fewer than two variables are left once those that are constant, duplicates or mostly "
        "missing are set aside ({}): add variables that vary",
        name_some(study.unused));
  }
  return study;
}

}  // namespace deltadag
