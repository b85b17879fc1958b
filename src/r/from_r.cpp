#include <cmath>
#include <cpp11/protect.hpp>
#include <stdexcept>

#include "r/convert.hpp"

namespace deltadag::r {
namespace {

using cpp11::safe;

/// The text is UTF-8 already. NULL has none.
Texts texts_of(SEXP vector) {
  if (TYPEOF(vector) != STRSXP) return {};
  const SEXP* cells = safe[STRING_PTR_RO](vector);
  Texts texts(Rf_xlength(vector));
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (cells[i] != NA_STRING) texts[i] = CHAR(cells[i]);
  }
  return texts;
}

void add_numbers(std::string name, SEXP vector, R_xlen_t first, R_xlen_t size, front::DataFrame& frame) {
  if (TYPEOF(vector) == REALSXP) return frame.lend(std::move(name), safe[REAL_RO](vector) + first, size);
  if (TYPEOF(vector) != INTSXP)
    throw std::invalid_argument("A table can hold only numbers, text and factors.");
  const int* cells = safe[INTEGER_RO](vector) + first;
  Numbers numbers(size);
  for (R_xlen_t i = 0; i < size; ++i) numbers[i] = cells[i] == NA_INTEGER ? std::nan("") : cells[i];
  frame.table.add(std::move(name), std::move(numbers));
}

void add_factor(std::string name, SEXP factor, front::DataFrame& frame) {
  Texts levels = texts_of(Rf_getAttrib(factor, R_LevelsSymbol));
  const int* codes = safe[INTEGER_RO](factor);
  Texts cells(Rf_xlength(factor));
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (codes[row] != NA_INTEGER) cells[row] = levels.at(codes[row] - 1);
  }
  frame.levels.emplace(frame.table.columns.size(), std::move(levels));
  frame.table.add(std::move(name), std::move(cells));
}

front::DataFrame from_data_frame(SEXP object) {
  front::DataFrame frame;
  Texts names = texts_of(Rf_getAttrib(object, R_NamesSymbol));
  frame.unnamed = names.empty();
  names.resize(Rf_xlength(object));
  for (R_xlen_t j = 0; j < Rf_xlength(object); ++j) {
    SEXP column = VECTOR_ELT(object, j);
    if (Rf_isFactor(column)) {
      add_factor(names[j], column, frame);
    } else if (TYPEOF(column) == STRSXP) {
      frame.table.add(names[j], texts_of(column));
    } else {
      add_numbers(names[j], column, 0, Rf_xlength(column), frame);
    }
  }
  const cpp11::sexp row_names = safe[Rf_getAttrib](object, R_RowNamesSymbol);
  frame.table.row_names = texts_of(row_names);
  return frame;
}

front::DataFrame from_matrix(SEXP object) {
  front::DataFrame frame;
  Texts names;
  if (SEXP both = Rf_getAttrib(object, R_DimNamesSymbol); both != R_NilValue) {
    frame.table.row_names = texts_of(VECTOR_ELT(both, 0));
    names = texts_of(VECTOR_ELT(both, 1));
  }
  frame.unnamed = names.empty();
  names.resize(Rf_ncols(object));
  const R_xlen_t rows = Rf_nrows(object);
  for (R_xlen_t j = 0; j < Rf_ncols(object); ++j) add_numbers(names[j], object, j * rows, rows, frame);
  return frame;
}

front::Value item_of(SEXP vector, R_xlen_t i) {
  if (TYPEOF(vector) == VECSXP) return from_r(VECTOR_ELT(vector, i));
  if (TYPEOF(vector) == REALSXP) return REAL_ELT(vector, i);
  if (TYPEOF(vector) != LGLSXP)
    throw std::invalid_argument("An option can be only numbers, text, TRUE or FALSE.");
  const int flag = LOGICAL_ELT(vector, i);
  return flag == NA_LOGICAL ? front::Value(std::nan("")) : front::Value(flag != 0);
}

}  // namespace

front::Value from_r(SEXP object) {
  if (object == R_NilValue) return {};
  if (Rf_inherits(object, "data.frame")) return from_data_frame(object);
  if (Rf_isMatrix(object)) return from_matrix(object);
  const R_xlen_t size = Rf_xlength(object);
  if (TYPEOF(object) == STRSXP) return size == 1 ? front::Value(texts_of(object).front()) : texts_of(object);
  if (TYPEOF(object) != VECSXP && size == 1) return item_of(object, 0);
  front::Record record{texts_of(Rf_getAttrib(object, R_NamesSymbol)), {}};
  for (R_xlen_t i = 0; i < size; ++i) record.values.push_back(item_of(object, i));
  if (TYPEOF(object) != VECSXP || record.names.empty()) return std::move(record.values);
  return record;
}

}  // namespace deltadag::r
