#include "model/records/Retrieval.h"

#include "model/Tr.h"
#include "model/records/Codes.h"
#include "model/records/Lookup.h"

#include <algorithm>
#include <cmath>

namespace bindery {
namespace {

using Cause = Retrieval::Expected::Cause;

/// A record's own collection need not be named.
Result<const ExtraDocument*> collectionFor(const Inspection& inspection, const Question& question)
{
    const auto& name = question.vector.empty() ? question.item : question.expected;
    if (!question.collection.empty() || name.empty() || collectionsOf(inspection).size() < 2)
        return findCollection(inspection, question.collection);
    const auto item = findRecord(inspection.items, name);
    BINDERY_TRY(item);
    return &collectionOf(inspection, **item);
}

Result<Vector> queryOf(const Question& question, std::span<const Item> items, const CollectionVectors& vectors,
                       Progress& progress)
{
    if (!question.vector.empty())
        return question.vector;
    const auto item = findRecord(items, question.item);
    BINDERY_TRY(item);
    auto vector = vectors.vectorOf(**item, progress);
    BINDERY_TRY(vector);
    if (vector->empty())
        return failure({}, Tr::tr("“%1” has no vector").arg(excerpt(question.item)), Error::Kind::BadRequest);
    if (!std::ranges::all_of(*vector, [](float value) { return std::isfinite(value); }))
        return failure({}, Tr::tr("The vector of “%1” holds NaN or infinity").arg(excerpt(question.item)),
                       Error::Kind::BadRequest);
    return vector;
}

QString outrankedSentence(std::size_t rank, std::size_t most, std::size_t copies)
{
    auto text = Tr::tr("Its rank is %1, so a search for the nearest %2 does not return it.").arg(rank).arg(most);
    if (copies > 0)
        text += ' '
                + Tr::tr("%n surplus copy(ies) come before it. Without those its rank would be %1.", nullptr,
                         plural(copies))
                      .arg(rank - copies);
    return text;
}

Retrieval::Expected judge(const Inspection& inspection, const Item& item, std::span<const Scored> all,
                          const Retrieval& retrieval, std::size_t most)
{
    const auto index = static_cast<std::uint32_t>(&item - inspection.items.data());
    std::optional<Scored> own;
    for (const auto& scored : all)
        own = scored.item == index && (!own || scored < *own) ? scored : own;
    if (!own)
        return {.item = &item,
                .cause = Cause::NoVector,
                .explanation = Tr::tr("It has no vector that can be compared with the query.")};
    std::size_t rank = 1;
    std::size_t copies = 0;
    for (const auto& scored : all) {
        rank += scored < *own ? 1U : 0U;
        copies += scored < *own && isSurplusCopy(inspection, inspection.items[scored.item]) ? 1U : 0U;
    }
    Retrieval::Expected expected{.item = &item, .rank = rank, .distance = own->distance};
    const auto& returned = retrieval.owners ? *retrieval.owners : retrieval.exact;
    const auto found = std::ranges::find(returned, index, &Scored::item);
    if (found != returned.end() && retrieval.ownerProblem.isEmpty())
        expected.ownerRank = 1 + (found - returned.begin());
    const auto rebuild = Tr::tr("Rebuilding the search graph cures that.");
    if (found != returned.end()) {
        expected.explanation = Tr::tr("Its rank is %1, so it is among the nearest %2.").arg(rank).arg(most);
    } else if ((item.facets & inspection.facetBit(records::facets::unreachable)) != 0) {
        expected.cause = Cause::Unreachable;
        expected.explanation =
            Tr::tr("Its rank is %1, but no path in the search graph leads to it, so no query returns it.").arg(rank)
            + ' ' + rebuild;
    } else if (rank > most) {
        expected.cause = Cause::Outranked;
        expected.explanation = outrankedSentence(rank, most, copies);
    } else if (retrieval.isMissedByOwner(*own)) {
        expected.cause = Cause::Missed;
        expected.explanation = Tr::tr("Its rank is %1, but the search graph leads this query past it.").arg(rank) + ' '
                               + Tr::tr("A rebuilt graph, or a higher ef_search, makes that rarer.");
    } else {
        expected.cause = Cause::Outranked;
        expected.explanation = Tr::tr("Other records are just as near, and fill the nearest %1.").arg(most);
    }
    return expected;
}

} // namespace

bool Retrieval::isMissedByOwner(const Scored& hit) const
{
    return owners && std::ranges::count(*owners, hit.item, &Scored::item) == 0
           && (owners->size() < exact.size() || hit.distance < owners->back().distance);
}

QString Retrieval::marksOf(const Inspection& inspection, const Scored& hit) const
{
    QStringList marks;
    if (isMissedByOwner(hit))
        marks << Tr::tr("Missed");
    if (isSurplusCopy(inspection, inspection.items[hit.item]))
        marks << Tr::tr("Copy", "a record that is a duplicate");
    return marks.join(Tr::tr(", "));
}

QString Retrieval::summary() const
{
    const auto start = Tr::tr("The query was compared with %n vector(s).", nullptr, plural(compared)) + ' ';
    if (!ownerProblem.isEmpty())
        return start + ownerProblem;
    if (!owners)
        return start + Tr::tr("The store's own program does the same, without a search graph.");
    const auto missed = std::ranges::count_if(exact, [this](const Scored& hit) { return isMissedByOwner(hit); });
    return start
           + (missed == 0 ? Tr::tr("The search graph misses none of the nearest.")
                          : Tr::tr("The search graph misses %n of the nearest.", nullptr, static_cast<int>(missed)));
}

Result<Retrieval> retrieve(const Inspection& inspection, const Question& question, Progress& progress)
{
    const auto collection = collectionFor(inspection, question);
    BINDERY_TRY(collection);
    const auto items = itemsOf(inspection, **collection);
    const auto expected = question.expected.empty() ? nullptr : findRecord(items, question.expected);
    BINDERY_TRY(expected);
    const auto vectors = vectorsOf(inspection, **collection);
    const auto query = queryOf(question, items, *vectors, progress);
    BINDERY_TRY(query);
    const auto all = vectors->distancesTo(*query, progress);
    BINDERY_TRY(all);
    if (all->empty() && lengthOf(*query) == 0)
        return failure({}, Tr::tr("The query is all zeros, so it has no direction to compare"),
                       Error::Kind::BadRequest);

    Retrieval retrieval{.exact = std::vector<Scored>(std::min(question.most, all->size())), .compared = all->size()};
    std::ranges::partial_sort_copy(*all, retrieval.exact);
    if ((*collection)->hasUnreadIndex)
        retrieval.ownerProblem = Tr::tr("The store's own program may use an index instead, which can miss some of the "
                                        "nearest. Bindery does not search that index.");
    else if (auto owners = vectors->askOwner(*query, question.most))
        retrieval.owners = std::move(*owners);
    else
        retrieval.ownerProblem =
            Tr::tr("The search graph cannot be searched. %1").arg(asSentence(owners.error().text()));
    if (*expected != nullptr)
        retrieval.expected = judge(inspection, **expected, *all, retrieval, question.most);
    return retrieval;
}

bool isSurplusCopy(const Inspection& inspection, const Item& item)
{
    return item.facets != 0 && (item.facets & inspection.facetBit(records::facets::duplicate)) != 0;
}

QString idOf(Cause cause)
{
    return QStringList{"returned", "no-vector", "outranked", "unreachable", "missed"}.at(static_cast<qsizetype>(cause));
}

} // namespace bindery
