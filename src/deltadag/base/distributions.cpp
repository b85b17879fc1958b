#include "deltadag/base/distributions.hpp"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace deltadag {
namespace {

using Plain = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, Plain>;

}  // namespace

double normal_quantile(double probability) {
  return quantile(boost::math::normal_distribution<double, Plain>(), probability);
}
double student_quantile(double probability, double dof) { return quantile(Student(dof), probability); }
double student_cdf(double t, double dof) { return cdf(Student(dof), t); }
double log_gamma(double x) { return boost::math::lgamma(x, Plain()); }

}  // namespace deltadag
