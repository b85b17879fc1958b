#include <algorithm>
#include <cmath>
#include <cpp11/protect.hpp>

#include "r/convert.hpp"

namespace deltadag::r {
namespace {

using cpp11::safe;

cpp11::sexp new_vector(SEXPTYPE type, std::size_t size) {
  return safe[Rf_allocVector](type, static_cast<R_xlen_t>(size));
}

cpp11::sexp vector_of(const Numbers& numbers) {
  cpp11::sexp vector = new_vector(REALSXP, numbers.size());
  std::transform(numbers.begin(), numbers.end(), REAL(vector),
                 [](double number) { return std::isnan(number) ? NA_REAL : number; });
  return vector;
}

cpp11::sexp vector_of(const Texts& texts, SEXP for_empty = NA_STRING) {
  cpp11::sexp vector = new_vector(STRSXP, texts.size());
  cpp11::unwind_protect([&] {
    R_xlen_t i = 0;
    for (const std::string& text : texts) {
      SET_STRING_ELT(vector, i++, text.empty() ? for_empty : Rf_mkCharCE(text.c_str(), CE_UTF8));
    }
  });
  return vector;
}

struct VectorMaker {
  cpp11::sexp operator()(std::monostate /*nothing*/) const { return R_NilValue; }
  cpp11::sexp operator()(bool flag) const { return safe[Rf_ScalarLogical](flag); }
  cpp11::sexp operator()(std::int64_t whole) const { return (*this)(static_cast<double>(whole)); }
  cpp11::sexp operator()(double number) const { return vector_of(Numbers{number}); }
  cpp11::sexp operator()(const std::string& text) const { return (*this)(Texts{text}); }
  cpp11::sexp operator()(const Texts& texts) const { return vector_of(texts, R_BlankString); }

  cpp11::sexp operator()(const front::List& items) const {
    cpp11::sexp list = new_vector(VECSXP, items.size());
    R_xlen_t i = 0;
    for (const front::Value& item : items) SET_VECTOR_ELT(list, i++, to_r(item));
    return list;
  }

  cpp11::sexp operator()(const front::Record& record) const {
    cpp11::sexp list = (*this)(record.values);
    safe[Rf_setAttrib](list, R_NamesSymbol, (*this)(record.names));
    return list;
  }

  cpp11::sexp operator()(const front::DataFrame& frame) const {
    cpp11::sexp list = new_vector(VECSXP, frame.table.columns.size());
    Texts names;
    for (const Column& column : frame.table.columns) {
      SET_VECTOR_ELT(list, static_cast<R_xlen_t>(names.size()),
                     std::visit([](const auto& cells) { return vector_of(cells); }, column.values));
      names.push_back(column.name);
    }
    // R's compact form of the row names 1 to n.
    const cpp11::sexp rows = new_vector(INTSXP, 2);
    INTEGER(rows)[0] = NA_INTEGER;
    INTEGER(rows)[1] = -frame.table.rows();
    safe[Rf_setAttrib](list, R_NamesSymbol, (*this)(names));
    safe[Rf_setAttrib](list, R_RowNamesSymbol, rows);
    safe[Rf_setAttrib](list, R_ClassSymbol, (*this)(std::string("data.frame")));
    return list;
  }
};

}  // namespace

cpp11::sexp to_r(const front::Value& value) { return value.apply(VectorMaker()); }

}  // namespace deltadag::r
