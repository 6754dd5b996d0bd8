#pragma once

#include "model/map/VectorMap.h"
#include "model/report/Report.h"

// Maps as the figures of a report. Each lays its map out unless that is cached, which takes a while for a large one.
namespace bindery {

/// Without text, it has no labels.
Report::Figure figureOf(const VectorMap& map, const QString& title, Omissions omissions);
/// The heading of the map of a collection, whose name is text.
QString mapTitle(const std::string& collection, Omissions omissions);

/// One for each of the largest collections that have vectors.
std::vector<Report::Figure> mapFigures(const Inspection& inspection, Omissions omissions, Progress& progress);
/// One for each of the collections that changed most. The sides of the diff must be whole.
std::vector<Report::Figure> mapFigures(const Diff& diff, Omissions omissions, Progress& progress);

} // namespace bindery
