#pragma once

#include <QCoreApplication>

namespace bindery {

/// The translation context of all running code. lupdate falls back to the class's name where it loses track of a
/// namespace, so the context must have that name. Texts in static tables are in the context "bindery".
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Loads the catalogues for the user's language. English needs one too, for its plurals.
void installTranslations();

/// Narrows a count for tr()'s %n. The item limit keeps every count far below INT_MAX.
constexpr int plural(std::size_t count)
{
    return static_cast<int>(count);
}

} // namespace bindery
