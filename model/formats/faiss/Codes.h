#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of LangChain's FAISS folders reports. The codes are a stable interface.
namespace bindery::faiss::kinds {

// clang-format off
inline constexpr FindingKind damagedVectors{"faiss.vectors.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of vectors are missing or damaged")};
inline constexpr FindingKind damagedDocuments{"faiss.documents.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of documents are missing or damaged")};
inline constexpr FindingKind surplus{"faiss.vectors.surplus", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) belong to no document")};
inline constexpr FindingKind gaps{"faiss.map.gaps", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n number(s) are missing from the map of vectors")};
inline constexpr FindingKind missingVectors{"faiss.vectors.missing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are missing, so searches return wrong documents")};
inline constexpr FindingKind wrongLabels{"faiss.labels.mismatch", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are not numbered as the documents are")};
inline constexpr FindingKind lostDocuments{"faiss.document.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) have lost their text")};
inline constexpr FindingKind unlisted{"faiss.document.unlisted", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n document(s) have no vector")};
inline constexpr FindingKind repeatedIds{"faiss.id.repeated", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n document(s) have several vectors")};
inline constexpr FindingKind shifted{"faiss.pairing.changed", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n text(s) have the vector that another text had")};
inline constexpr FindingKind foreignName{"faiss.pickle.name", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "Loading the store would run %n unexpected piece(s) of code")};
inline constexpr FindingKind unmeasured{"faiss.vectors.unmeasured", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) could not be checked"), Bearing::Gap};
// clang-format on

inline constexpr std::array all{&damagedVectors, &damagedDocuments, &surplus,       &gaps,
                                &missingVectors, &wrongLabels,      &lostDocuments, &unlisted,
                                &repeatedIds,    &shifted,          &foreignName,   &unmeasured};

} // namespace bindery::faiss::kinds
