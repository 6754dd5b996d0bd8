#pragma once

#include "model/store/Inspection.h"

// Each state has a stable `idOf` for programs and a translated `labelOf` for people.
namespace bindery {

QString idOf(Verdict verdict);
QString idOf(Severity severity);
QString idOf(Category category);
QString idOf(RepairClass repairClass);
QString idOf(ItemState state);
QString idOf(Freshness freshness);
QString idOf(LockState state);
QString idOf(GenerationRole role);

QString labelOf(Severity severity);
QString labelOf(RepairClass repairClass);
QString labelOf(ItemState state);
QString labelOf(LockState state);
QString labelOf(GenerationRole role);
QString capacityText(const Capacity& capacity);
QString statisticText(const Statistic& statistic);
/// Its title or else its id, and its tags if it has any.
QString nameOf(const Generation& generation, bool needsId = false);
QString completenessLabel(const GenerationContent& content);

/// A name by which people know the store: its folder, or its project where the folder's name is a fixed one.
QString storeName(const Store& store);

} // namespace bindery
