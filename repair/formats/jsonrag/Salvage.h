#pragma once

#include "model/records/Losses.h"

namespace bindery::jsonrag {

/// Gives `sink` each document that these bytes hold anything of, in pieces: served, hidden, cut or beyond some damage.
Result<> salvageStore(std::string_view bytes, RecordSink& sink);
Result<RecordDigests> digestsOf(std::string_view bytes);
/// The id under which a member of the root, other than the lists, counts as an item.
std::string keyOfMember(std::string_view name);
/// A sentence on what a temporary file holds and the store does not, or "" if there is no such thing.
QString describeUnpublished(const Result<RecordDigests>& live, std::string_view temporary);

} // namespace bindery::jsonrag
