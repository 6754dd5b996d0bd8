#include "model/store/Gate.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <ranges>

namespace bindery {
namespace {

QString namesOf(const std::vector<Loss>& items)
{
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const auto& item : items | std::views::take(mostNamed))
        names << excerpt(item.identity());
    if (items.size() > mostNamed)
        names << Tr::tr("… and %n more", nullptr, plural(items.size() - mostNamed));
    return names.join(Tr::tr(", "));
}

} // namespace

QString Loss::sentence(const QString& name) const
{
    return (isOverwritten ? Tr::tr("Overwrites %1. %2") : Tr::tr("Loses %1. %2"))
        .arg(name.isEmpty() ? Tr::tr("“%1”").arg(escapedForDisplay(identity())) : name, reason);
}

QString Gate::summary() const
{
    auto text = Tr::tr("The loss gate passes: the second version could replace the first.");
    if (!lost.empty())
        text = Tr::tr("The loss gate fails: going from the first version to the second, %n file(s) would lose all "
                      "symbols (%1).",
                      nullptr, plural(lost.size()))
                   .arg(namesOf(lost));
    if (!partial.empty())
        text += ' '
                + Tr::tr("It is partial, with no symbols for %n file(s) (%1).", nullptr, plural(partial.size()))
                      .arg(namesOf(partial));
    return text;
}

} // namespace bindery
