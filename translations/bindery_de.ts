<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>agentmemory store</source>
        <translation>agentmemory-Bestand</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>Erinnerungen</translation>
    </message>
    <message>
        <source>Index generations</source>
        <translation>Indexgenerationen</translation>
    </message>
    <message>
        <source>Rows that load</source>
        <translation>Ladbare Zeilen</translation>
    </message>
    <message>
        <source>Rows that do not load</source>
        <translation>Nicht ladbare Zeilen</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>Noch nicht geprüft.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The scan was cancelled, so the store was not checked as a whole.</source>
        <translation>Die Prüfung wurde abgebrochen, daher ist der Bestand nicht als Ganzes geprüft.</translation>
    </message>
    <message>
        <source>Scan again.</source>
        <translation>Prüfen Sie neu.</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The store keeps no such index</source>
        <translation>Der Bestand führt keinen solchen Index</translation>
    </message>
    <message>
        <source>Not known: that index could not be read</source>
        <translation>Unbekannt: Dieser Index konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sitzung %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>In BM25</source>
        <translation>In BM25</translation>
    </message>
    <message>
        <source>Has a vector</source>
        <translation>Hat einen Vektor</translation>
    </message>
    <message>
        <source>The store has no such file</source>
        <translation>Der Bestand hat keine solche Datei</translation>
    </message>
    <message>
        <source>%1. Only rows that are whole are shown.</source>
        <translation>%1. Nur vollständige Zeilen werden angezeigt.</translation>
    </message>
    <message>
        <source>This row is no longer in its file. Scan again.</source>
        <translation>Diese Zeile steht nicht mehr in ihrer Datei. Prüfen Sie neu.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>This scope is large, so only its start is shown.</source>
        <translation>Dieser Scope ist groß, daher wird nur sein Anfang angezeigt.</translation>
    </message>
    <message>
        <source>It is not a regular file</source>
        <translation>Es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Generation %1 is not complete: %2</source>
        <translation>Generation %1 ist unvollständig: %2</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (gelöscht)</translation>
    </message>
    <message>
        <source>It is not a JSON object</source>
        <translation>Es ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>It is not valid YAML</source>
        <translation>Sie ist kein gültiges YAML</translation>
    </message>
    <message>
        <source>It names no store</source>
        <translation>Sie nennt keinen Bestand</translation>
    </message>
    <message>
        <source>It takes a path from the environment</source>
        <translation>Sie bezieht einen Pfad aus der Umgebung</translation>
    </message>
    <message>
        <source>Process %1 (%2)</source>
        <translation>Prozess %1 (%2)</translation>
    </message>
    <message>
        <source>%1, under %2,</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 is an engine, and its configuration %2 does not tell of which store. %3.</source>
        <translation>%1 ist eine Engine, deren Konfiguration %2 nicht erkennen lässt, zu welchem Bestand sie gehört. %3.</translation>
    </message>
    <message>
        <source>%1 is an engine whose configuration %2 names this store.</source>
        <translation>%1 ist eine Engine, deren Konfiguration %2 diesen Bestand nennt.</translation>
    </message>
    <message>
        <source>%1 is the engine of another store.</source>
        <translation>%1 ist die Engine eines anderen Bestands.</translation>
    </message>
    <message>
        <source>Stop its service, which would restart it otherwise: %1</source>
        <translation>Beenden Sie den Dienst, der sie sonst neu starten würde: %1</translation>
    </message>
    <message>
        <source>Stop its container: %1</source>
        <translation>Beenden Sie ihren Container: %1</translation>
    </message>
    <message>
        <source>Stop it through %1, which started it and may restart it.</source>
        <translation>Beenden Sie sie über %1. Von dort wurde sie gestartet und wird es womöglich erneut.</translation>
    </message>
    <message>
        <source>Stop agentmemory first, so that it saves its index. If process %1 outlives it, wait five seconds for its last write, then run: kill %1</source>
        <translation>Beenden Sie zuerst agentmemory, damit es seinen Index speichert. Läuft Prozess %1 danach weiter, warten Sie fünf Sekunden auf seinen letzten Schreibvorgang und führen Sie dann aus: kill %1</translation>
    </message>
    <message>
        <source>Another file also holds the scope “%1”, and chance decides which of them the engine loads.</source>
        <translation>Auch eine andere Datei enthält den Scope „%1“, und der Zufall entscheidet, welche die Engine lädt.</translation>
    </message>
    <message>
        <source>Compare the two and move one out of the store. The engine writes only to %1.</source>
        <translation>Vergleichen Sie beide und verschieben Sie eine aus dem Bestand. Die Engine schreibt nur in %1.</translation>
    </message>
    <message>
        <source>The engine loads this file, but would name it %1, and so its next write makes a second file.</source>
        <translation>Die Engine lädt diese Datei, würde sie aber %1 nennen. Beim nächsten Schreiben entsteht daher eine zweite Datei.</translation>
    </message>
    <message>
        <source>The engine loads this file, but would have wrapped its text differently.</source>
        <translation>Die Engine lädt diese Datei, hätte ihren Text aber anders verpackt.</translation>
    </message>
    <message>
        <source>The scope “%1” looks like a path. Bindery only ever takes it as a name.</source>
        <translation>Der Scope „%1“ sieht wie ein Pfad aus. Bindery behandelt ihn immer nur als Namen.</translation>
    </message>
    <message>
        <source>Find out what wrote it, and run no script on this store that makes paths of scopes.</source>
        <translation>Finden Sie heraus, was ihn geschrieben hat, und wenden Sie auf diesen Bestand kein Skript an, das aus Scopes Pfade bildet.</translation>
    </message>
    <message>
        <source>The engine cannot load “%1”. %2. It would start that scope empty, and its next write would overwrite the file.</source>
        <translation>Die Engine kann „%1“ nicht laden. %2. Sie würde diesen Scope leer beginnen und die Datei beim nächsten Schreiben überschreiben.</translation>
    </message>
    <message>
        <source>The engine was stopped while it wrote “%1”. It never reads or removes this file.</source>
        <translation>Die Engine wurde beim Schreiben von „%1“ beendet. Sie liest und entfernt diese Datei nie.</translation>
    </message>
    <message>
        <source>Set it aside.</source>
        <translation>Legen Sie die Datei beiseite.</translation>
    </message>
    <message>
        <source>This is a whole version of “%1” that the engine never put in place, and it may be the only one.</source>
        <translation>Dies ist eine vollständige Version von „%1“, die die Engine nie übernommen hat, und womöglich die einzige.</translation>
    </message>
    <message>
        <source>Put it in place.</source>
        <translation>Übernehmen Sie sie.</translation>
    </message>
    <message>
        <source>This is a whole version of “%1” that the engine never put in place.</source>
        <translation>Dies ist eine vollständige Version von „%1“, die die Engine nie übernommen hat.</translation>
    </message>
    <message>
        <source>Put it in place, or set it aside.</source>
        <translation>Übernehmen Sie die Datei oder legen Sie sie beiseite.</translation>
    </message>
    <message>
        <source>Make it a plain, readable file, then scan again.</source>
        <translation>Machen Sie daraus eine reguläre, lesbare Datei und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>This is not named like a scope file, so the engine passes over it.</source>
        <translation>Dies ist nicht wie eine Scope-Datei benannt, daher übergeht die Engine es.</translation>
    </message>
    <message>
        <source>This file is named like a shard of the orphan %1, but is not reclaimed. %2</source>
        <translation>Diese Datei ist wie ein Shard der Waise %1 benannt, wird aber nicht freigegeben. %2</translation>
    </message>
    <message>
        <source>Look at it, and move it away yourself if nothing needs it.</source>
        <translation>Sehen Sie sie sich an und verschieben Sie sie selbst, wenn sie nicht gebraucht wird.</translation>
    </message>
    <message numerus="yes">
        <source>No manifest names generation %1 of the %2. Its %n file(s) take %3 of disk, and as much memory in the engine.</source>
        <translation>
            <numerusform>Kein Manifest nennt Generation %1 des %2. Ihre %n Datei belegt %3 auf dem Datenträger und ebenso viel Arbeitsspeicher in der Engine.</numerusform>
            <numerusform>Kein Manifest nennt Generation %1 des %2. Ihre %n Dateien belegen %3 auf dem Datenträger und ebenso viel Arbeitsspeicher in der Engine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reclaim it.</source>
        <translation>Geben Sie sie frei.</translation>
    </message>
    <message>
        <source>Keep it for now: it may still be needed.</source>
        <translation>Behalten Sie sie vorerst: Sie wird vielleicht noch gebraucht.</translation>
    </message>
    <message>
        <source>Generation %1 of the %2 is newer than the live one: a save was cut short, or the clock moved. It is never reclaimed unasked.</source>
        <translation>Generation %1 des %2 ist neuer als die aktive: Ein Speichervorgang brach ab oder die Uhr wurde verstellt. Sie wird nie ungefragt freigegeben.</translation>
    </message>
    <message>
        <source>It is incomplete. It can be set aside once the live index is sound.</source>
        <translation>Sie ist unvollständig. Sobald der aktive Index intakt ist, kann sie beiseitegelegt werden.</translation>
    </message>
    <message>
        <source>Make each of its shards one plain, readable file, then scan again.</source>
        <translation>Machen Sie aus jedem Shard genau eine reguläre, lesbare Datei und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>It is complete. Make it the live one, or set it aside.</source>
        <translation>Sie ist vollständig. Aktivieren Sie sie oder legen Sie sie beiseite.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 has %n generation(s) on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</source>
        <translation>
            <numerusform>Der %1 hat %n Generation auf dem Datenträger und kein Manifest. Das kommt nach einem Zurücksetzen, dem Verlust des Manifests und manchen Upgrades gleichermaßen vor.</numerusform>
            <numerusform>Der %1 hat %n Generationen auf dem Datenträger und kein Manifest. Das kommt nach einem Zurücksetzen, dem Verlust des Manifests und manchen Upgrades gleichermaßen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a complete one live. Or let agentmemory save a new index, after which they can be reclaimed.</source>
        <translation>Aktivieren Sie eine vollständige. Oder lassen Sie agentmemory einen neuen Index speichern; danach können sie freigegeben werden.</translation>
    </message>
    <message numerus="yes">
        <source>Generations that are not live still hold the words or vectors of %n memory(ies) that were deleted, such as %1.</source>
        <translation>
            <numerusform>Nicht aktive Generationen enthalten noch die Wörter oder Vektoren von %n gelöschten Erinnerung, nämlich %1.</numerusform>
            <numerusform>Nicht aktive Generationen enthalten noch die Wörter oder Vektoren von %n gelöschten Erinnerungen, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reclaim those generations and free the space: what is only set aside still holds them.</source>
        <translation>Geben Sie diese Generationen samt Speicherplatz frei: Was nur beiseitegelegt ist, enthält sie weiterhin.</translation>
    </message>
    <message>
        <source>It was not read.</source>
        <translation>Die Datei wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Another file claims the same scope.</source>
        <translation>Eine andere Datei beansprucht denselben Scope.</translation>
    </message>
    <message>
        <source>Its name is not spelt as the engine spells it, so something else made it.</source>
        <translation>Der Name ist anders geschrieben als bei der Engine, die Datei stammt also von etwas anderem.</translation>
    </message>
    <message>
        <source>It holds more than a piece of an index.</source>
        <translation>Die Datei enthält mehr als ein Stück eines Index.</translation>
    </message>
    <message>
        <source>The file that says which generations are live is damaged. %1. At its next start agentmemory would rebuild both indexes and embed everything again.</source>
        <translation>Die Datei, die die aktiven Generationen nennt, ist beschädigt. %1. Beim nächsten Start würde agentmemory beide Indizes neu aufbauen und alle Embeddings neu berechnen.</translation>
    </message>
    <message>
        <source>The file that says which generations are live could not be read. %1.</source>
        <translation>Die Datei, die die aktiven Generationen nennt, konnte nicht gelesen werden. %1.</translation>
    </message>
    <message>
        <source>Make it one plain, readable file, then scan again.</source>
        <translation>Machen Sie daraus genau eine reguläre, lesbare Datei und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>The manifest of the %1 is invalid: %2.</source>
        <translation>Das Manifest des %1 ist ungültig: %2.</translation>
    </message>
    <message>
        <source>Bindery follows nothing in it and leaves this index alone. Restore the file from a backup, or copy the store and let agentmemory save the index again.</source>
        <translation>Bindery folgt keiner Angabe darin und lässt diesen Index unberührt. Stellen Sie die Datei aus einer Sicherung wieder her, oder kopieren Sie den Bestand und lassen Sie agentmemory den Index neu speichern.</translation>
    </message>
    <message>
        <source>Bindery does not know the form of the manifest of the %1: %2.</source>
        <translation>Bindery kennt die Form des Manifests des %1 nicht: %2.</translation>
    </message>
    <message>
        <source>It leaves this index alone. A later Bindery may know the form.</source>
        <translation>Dieser Index bleibt unberührt. Ein späteres Bindery kennt die Form vielleicht.</translation>
    </message>
    <message>
        <source>The vectors lie in a variant of the bucket layout, which Bindery shows but does not verify.</source>
        <translation>Die Vektoren liegen in einer Variante des Bucket-Aufbaus, die Bindery anzeigt, aber nicht überprüft.</translation>
    </message>
    <message>
        <source>At its next start agentmemory would rebuild it, discard the vectors and embed everything again.</source>
        <translation>Beim nächsten Start würde agentmemory ihn neu aufbauen, die Vektoren verwerfen und alle Embeddings neu berechnen.</translation>
    </message>
    <message>
        <source>At its next start agentmemory would go on without vectors, and delete what is left of them.</source>
        <translation>Beim nächsten Start würde agentmemory ohne Vektoren weiterarbeiten und ihre Reste löschen.</translation>
    </message>
    <message>
        <source>The live %1 does not load: %2. %3</source>
        <translation>Der aktive %1 lässt sich nicht laden: %2. %3</translation>
    </message>
    <message>
        <source>Another generation could not be read, and may be whole. Make its files readable, then scan again.</source>
        <translation>Eine andere Generation konnte nicht gelesen werden und ist womöglich vollständig. Machen Sie ihre Dateien lesbar und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>Make a complete generation live before agentmemory starts.</source>
        <translation>Aktivieren Sie eine vollständige Generation, bevor agentmemory startet.</translation>
    </message>
    <message>
        <source>No other generation can take its place. Restore the shards from a backup, or reset the index so that agentmemory rebuilds it.</source>
        <translation>Keine andere Generation kann einspringen. Stellen Sie die Shards aus einer Sicherung wieder her oder setzen Sie den Index zurück, damit agentmemory ihn neu aufbaut.</translation>
    </message>
    <message>
        <source>The live %1 could not be checked: %2.</source>
        <translation>Der aktive %1 konnte nicht geprüft werden: %2.</translation>
    </message>
    <message>
        <source>The vector index is incomplete: %1.</source>
        <translation>Der Vektorindex ist unvollständig: %1.</translation>
    </message>
    <message>
        <source>Restore the buckets from a backup, or let agentmemory save its vectors again.</source>
        <translation>Stellen Sie die Buckets aus einer Sicherung wieder her oder lassen Sie agentmemory seine Vektoren neu speichern.</translation>
    </message>
    <message>
        <source>Some vectors have %1 numbers and some have %2, so agentmemory refuses to start with an embedding provider.</source>
        <translation>Manche Vektoren haben %1 Zahlen und manche %2, daher verweigert agentmemory den Start mit einem Embedding-Anbieter.</translation>
    </message>
    <message>
        <source>Start it once with AGENTMEMORY_DROP_STALE_INDEX=true.</source>
        <translation>Starten Sie es einmal mit AGENTMEMORY_DROP_STALE_INDEX=true.</translation>
    </message>
    <message numerus="yes">
        <source>The live %1 holds %n document(s) whose row is gone. That is common, and does no harm.</source>
        <translation>
            <numerusform>Der aktive %1 enthält %n Dokument, dessen Zeile fehlt. Das ist häufig und harmlos.</numerusform>
            <numerusform>Der aktive %1 enthält %n Dokumente, deren Zeile fehlt. Das ist häufig und harmlos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n generation(s) besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</source>
        <translation>
            <numerusform>Das Register „%1“ nennt neben der aktiven %n Generation; davon ohne Dateien: %2. Bindery richtet sich nach den Dateien, nicht nach dieser Liste.</numerusform>
            <numerusform>Das Register „%1“ nennt neben der aktiven %n Generationen; davon ohne Dateien: %2. Bindery richtet sich nach den Dateien, nicht nach dieser Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ledger “%1” is malformed, or of a version that Bindery does not know.</source>
        <translation>Das Register „%1“ ist fehlerhaft oder hat eine Version, die Bindery nicht kennt.</translation>
    </message>
    <message>
        <source>Bindery leaves it as it is, and reclaims nothing that it covers.</source>
        <translation>Bindery lässt es unverändert und gibt nichts frei, was es erfasst.</translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n item(s) that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</source>
        <translation>
            <numerusform>Das Register „%1“ nennt %n Eintrag, der kein Shard seiner Generation ist: „%2“. Eine Version von agentmemory, die dem Register folgt, würde ihn löschen.</numerusform>
            <numerusform>Das Register „%1“ nennt %n Einträge, die keine Shards ihrer Generation sind, etwa „%2“. Eine Version von agentmemory, die dem Register folgt, würde sie löschen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop those items from the ledger.</source>
        <translation>Entfernen Sie diese Einträge aus dem Register.</translation>
    </message>
    <message>
        <source>The file of manifests holds “%1” in a form that Bindery does not know.</source>
        <translation>Die Manifestdatei enthält „%1“ in einer Form, die Bindery nicht kennt.</translation>
    </message>
    <message>
        <source>It leaves both indexes alone. A later Bindery may know the form.</source>
        <translation>Beide Indizes bleiben unberührt. Ein späteres Bindery kennt die Form vielleicht.</translation>
    </message>
    <message>
        <source>its text stops before its end</source>
        <translation>der Text bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>its text is not that of an index, at byte %1</source>
        <translation>der Text ist bei Byte %1 nicht der eines Index</translation>
    </message>
    <message>
        <source>its text is not valid JSON at byte %1</source>
        <translation>der Text ist bei Byte %1 kein gültiges JSON</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Bindery does not follow</source>
        <translation>Es ist eine symbolische Verknüpfung, der Bindery nicht folgt</translation>
    </message>
    <message>
        <source>It holds more than 5 million files, which is Bindery&apos;s limit</source>
        <translation>Der Ordner enthält mehr als 5 Millionen Dateien und überschreitet damit Binderys Grenze</translation>
    </message>
    <message>
        <source>it has the field “%1”</source>
        <translation>es hat das Feld „%1“</translation>
    </message>
    <message>
        <source>one of its shards lacks a scope, a key or a length</source>
        <translation>einem seiner Shards fehlt ein Scope, ein Schlüssel oder eine Länge</translation>
    </message>
    <message>
        <source>it names “%1”, which is no part of this index</source>
        <translation>es nennt „%1“, was nicht zu diesem Index gehört</translation>
    </message>
    <message>
        <source>it names “%1” in “%2”, which is not how shards are named</source>
        <translation>es nennt „%1“ in „%2“, doch so heißen Shards nicht</translation>
    </message>
    <message>
        <source>its “generation” is %1, and not a name</source>
        <translation>sein Feld „generation“ ist %1 und kein Name</translation>
    </message>
    <message>
        <source>it lists no shards</source>
        <translation>es nennt keine Shards</translation>
    </message>
    <message>
        <source>the lengths of its shards do not add up to its total</source>
        <translation>die Längen seiner Shards ergeben nicht seine Gesamtlänge</translation>
    </message>
    <message>
        <source>it keeps vectors in hashed buckets</source>
        <translation>es hält Vektoren in Hash-Buckets</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>es hat keine Version</translation>
    </message>
    <message>
        <source>its version is %1</source>
        <translation>seine Version ist %1</translation>
    </message>
    <message>
        <source>its “previous” does not describe a generation of this index</source>
        <translation>sein Feld „previous“ beschreibt keine Generation dieses Index</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>es ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>BM25</source>
        <translation>BM25</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>BM25 index</source>
        <translation>BM25-Index</translation>
    </message>
    <message>
        <source>vector index</source>
        <translation>Vektorindex</translation>
    </message>
    <message>
        <source>Stop agentmemory and its engine, iii, wherever they run: in a terminal, as a service or in a container.</source>
        <translation>Beenden Sie agentmemory und seine Engine iii, wo immer sie laufen: in einem Terminal, als Dienst oder in einem Container.</translation>
    </message>
    <message>
        <source>agentmemory may be running on this store. %1</source>
        <translation>agentmemory läuft möglicherweise auf diesem Bestand. %1</translation>
    </message>
    <message>
        <source>The running programs cannot be listed. %1.</source>
        <translation>Die laufenden Programme lassen sich nicht auflisten. %1.</translation>
    </message>
    <message>
        <source>No iii engine is running here.</source>
        <translation>Hier läuft keine iii-Engine.</translation>
    </message>
    <message>
        <source>agentmemory&apos;s engine, process %1, is running on this store and would overwrite any repair.</source>
        <translation>Die Engine von agentmemory, Prozess %1, läuft auf diesem Bestand und würde jede Reparatur überschreiben.</translation>
    </message>
    <message>
        <source>Its heartbeat cannot be read. %1.</source>
        <translation>Sein Lebenszeichen lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>The store holds no heartbeat.</source>
        <translation>Der Bestand enthält kein Lebenszeichen.</translation>
    </message>
    <message>
        <source>Its last heartbeat lies in the future, on %1, so a clock is wrong.</source>
        <translation>Sein letztes Lebenszeichen liegt in der Zukunft (%1), also geht eine Uhr falsch.</translation>
    </message>
    <message>
        <source>Its last heartbeat was on %1.</source>
        <translation>Sein letztes Lebenszeichen stammt vom %1.</translation>
    </message>
    <message>
        <source>agentmemory wrote its heartbeat to this store less than two minutes ago.</source>
        <translation>agentmemory hat vor weniger als zwei Minuten ein Lebenszeichen in diesen Bestand geschrieben.</translation>
    </message>
    <message>
        <source>%1 names process %2, which has ended.</source>
        <translation>%1 nennt Prozess %2, der beendet ist.</translation>
    </message>
    <message>
        <source>%1 names process %2, a number that another program (%3) has taken since.</source>
        <translation>%1 nennt Prozess %2, dessen Nummer inzwischen ein anderes Programm (%3) trägt.</translation>
    </message>
    <message>
        <source>%1 names process %2, which is running.</source>
        <translation>%1 nennt Prozess %2, der läuft.</translation>
    </message>
    <message>
        <source>%1 names process %2, which is running, and does not say on which store.</source>
        <translation>%1 nennt Prozess %2, der läuft, aber nicht, auf welchem Bestand.</translation>
    </message>
    <message>
        <source>agentmemory started its engine with Docker. Stop it: docker compose -f %1 down</source>
        <translation>agentmemory hat seine Engine mit Docker gestartet. So beenden Sie sie: docker compose -f %1 down</translation>
    </message>
    <message>
        <source>Something listens on its ports, %1 and %2.</source>
        <translation>Etwas lauscht auf seinen Ports %1 und %2.</translation>
    </message>
    <message>
        <source>No other program has written to the store in the last two minutes.</source>
        <translation>In den letzten zwei Minuten hat kein anderes Programm in den Bestand geschrieben.</translation>
    </message>
    <message>
        <source>Its newest file is dated in the future, on %1, so a clock is wrong.</source>
        <translation>Die neueste Datei ist in die Zukunft datiert (%1), also geht eine Uhr falsch.</translation>
    </message>
    <message>
        <source>Its newest file was written on %1.</source>
        <translation>Die neueste Datei wurde am %1 geschrieben.</translation>
    </message>
    <message>
        <source>Files in this store changed less than two minutes ago. agentmemory may be running out of sight, or the store was just copied.</source>
        <translation>Dateien in diesem Bestand wurden vor weniger als zwei Minuten geändert. Vielleicht läuft agentmemory im Verborgenen, oder der Bestand wurde gerade kopiert.</translation>
    </message>
    <message>
        <source>agentmemory takes no lock, and nothing shows that it is running on this store.</source>
        <translation>agentmemory setzt keine Sperre, und nichts deutet darauf hin, dass es auf diesem Bestand läuft.</translation>
    </message>
    <message>
        <source>The store has more than 5 million items, which is Bindery&apos;s limit</source>
        <translation>Der Bestand hat mehr als 5 Millionen Einträge und überschreitet damit Binderys Grenze</translation>
    </message>
    <message>
        <source>Not in BM25</source>
        <translation>Nicht in BM25</translation>
    </message>
    <message numerus="yes">
        <source>Keyword search does not find %n row(s). agentmemory saves its index only now and then, so that is common.</source>
        <translation>
            <numerusform>Die Stichwortsuche findet %n Zeile nicht. Das ist häufig, da agentmemory seinen Index nur gelegentlich speichert.</numerusform>
            <numerusform>Die Stichwortsuche findet %n Zeilen nicht. Das ist häufig, da agentmemory seinen Index nur gelegentlich speichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a vector</source>
        <translation>Mit Vektor</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Without a vector</source>
        <translation>Ohne Vektor</translation>
    </message>
    <message numerus="yes">
        <source>Search by meaning does not find %n row(s). That is common after a crash or a failed embedding call.</source>
        <translation>
            <numerusform>Die semantische Suche findet %n Zeile nicht. Das ist nach einem Absturz oder einem fehlgeschlagenen Embedding-Aufruf häufig.</numerusform>
            <numerusform>Die semantische Suche findet %n Zeilen nicht. Das ist nach einem Absturz oder einem fehlgeschlagenen Embedding-Aufruf häufig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a session</source>
        <translation>Ohne Sitzung</translation>
    </message>
    <message numerus="yes">
        <source>The session of %n observation(s) is not listed, so a rebuild would not index them.</source>
        <translation>
            <numerusform>Die Sitzung von %n Beobachtung ist nicht verzeichnet, ein Neuaufbau würde diese daher nicht indizieren.</numerusform>
            <numerusform>Die Sitzung von %n Beobachtungen ist nicht verzeichnet, ein Neuaufbau würde diese daher nicht indizieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet compressed</source>
        <translation>Noch nicht komprimiert</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Documents in BM25</source>
        <translation>Dokumente in BM25</translation>
    </message>
    <message>
        <source>Other scopes</source>
        <translation>Andere Scopes</translation>
    </message>
    <message>
        <source>The row “%1” is not a JSON object, so agentmemory cannot use it.</source>
        <translation>Die Zeile „%1“ ist kein JSON-Objekt, daher kann agentmemory sie nicht verwenden.</translation>
    </message>
    <message>
        <source>Delete it through agentmemory.</source>
        <translation>Löschen Sie sie über agentmemory.</translation>
    </message>
    <message>
        <source>Rows that cannot be read</source>
        <translation>Unlesbare Zeilen</translation>
    </message>
    <message>
        <source>The file of manifests holds “%1” in a form that Bindery does not know, and that could name any generation. A later Bindery may know it.</source>
        <translation>Die Manifestdatei enthält „%1“ in einer Form, die Bindery nicht kennt und die jede Generation nennen könnte. Ein späteres Bindery kennt sie vielleicht.</translation>
    </message>
    <message>
        <source>Bindery cannot go by the manifest of the %1: %2. Let agentmemory save the index again first.</source>
        <translation>Bindery kann sich nicht nach dem Manifest des %1 richten: %2. Lassen Sie agentmemory zuerst den Index neu speichern.</translation>
    </message>
    <message>
        <source>The ledger “%1” comes from a program that Bindery does not know, which may still use these files.</source>
        <translation>Das Register „%1“ stammt von einem Programm, das Bindery nicht kennt und das diese Dateien vielleicht noch verwendet.</translation>
    </message>
    <message>
        <source>The ledger “%1” lists data that is not its own. Drop those entries first.</source>
        <translation>Das Register „%1“ nennt Daten, die ihm nicht gehören. Entfernen Sie zuerst diese Einträge.</translation>
    </message>
    <message>
        <source>Another file claims the same scope</source>
        <translation>Eine andere Datei beansprucht denselben Scope</translation>
    </message>
    <message>
        <source>The file of manifests cannot be read, so the live generation looks like any orphan. Restore or rebuild the manifests first.</source>
        <translation>Die Manifestdatei ist unlesbar, daher sieht die aktive Generation wie jede Waise aus. Stellen Sie zuerst die Manifeste wieder her oder bauen Sie sie neu auf.</translation>
    </message>
    <message>
        <source>Nothing proves that a newer %1 has replaced these shards: this is also what a lost manifest looks like. Make a generation live, or let agentmemory save a new one.</source>
        <translation>Nichts belegt, dass ein neuerer %1 diese Shards ersetzt hat: Genauso sieht ein verlorenes Manifest aus. Aktivieren Sie eine Generation oder lassen Sie agentmemory eine neue speichern.</translation>
    </message>
    <message>
        <source>The vector buckets are incomplete, so an older generation may be the only whole copy.</source>
        <translation>Die Vektor-Buckets sind unvollständig, daher ist eine ältere Generation womöglich die einzige vollständige Kopie.</translation>
    </message>
    <message>
        <source>The live %1 is broken, so an older generation may be the only whole copy. Repair that index first.</source>
        <translation>Der aktive %1 ist defekt, daher ist eine ältere Generation womöglich die einzige vollständige Kopie. Reparieren Sie zuerst diesen Index.</translation>
    </message>
    <message>
        <source>The live %1 could not be checked. Make its files readable, then scan again.</source>
        <translation>Der aktive %1 konnte nicht geprüft werden. Machen Sie seine Dateien lesbar und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>“%1” cannot be read, and may name any generation. Make it readable, then scan again.</source>
        <translation>„%1“ ist unlesbar und könnte jede Generation nennen. Machen Sie die Datei lesbar und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>The file of manifests could not be read, and may be sound. %1.</source>
        <translation>Die Manifestdatei konnte nicht gelesen werden und ist womöglich intakt. %1.</translation>
    </message>
    <message>
        <source>This store has moved on to vector buckets, and its agentmemory no longer loads generations.</source>
        <translation>Dieser Bestand ist auf Vektor-Buckets umgestellt, und sein agentmemory lädt keine Generationen mehr.</translation>
    </message>
    <message>
        <source>The live %1 could not be checked, and may be sound. Make its files readable, then scan again.</source>
        <translation>Der aktive %1 konnte nicht geprüft werden und ist womöglich intakt. Machen Sie seine Dateien lesbar und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>Generation %1 is not complete: %2.</source>
        <translation>Generation %1 ist unvollständig: %2.</translation>
    </message>
    <message>
        <source>Its vectors have %1 numbers and the live ones have %2, so agentmemory would refuse to start.</source>
        <translation>Ihre Vektoren haben %1 Zahlen und die aktiven %2, daher würde agentmemory den Start verweigern.</translation>
    </message>
    <message>
        <source>Vectors of %1 numbers.</source>
        <translation>Vektoren aus %1 Zahlen.</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>Shard %1 fehlt</translation>
    </message>
    <message>
        <source>two files claim shard %1</source>
        <translation>zwei Dateien beanspruchen Shard %1</translation>
    </message>
    <message>
        <source>shard %1 could not be read (%2)</source>
        <translation>Shard %1 konnte nicht gelesen werden (%2)</translation>
    </message>
    <message>
        <source>shard %1 is damaged (%2)</source>
        <translation>Shard %1 ist beschädigt (%2)</translation>
    </message>
    <message>
        <source>It holds no text</source>
        <translation>Er enthält keinen Text</translation>
    </message>
    <message numerus="yes">
        <source>%n more shard(s) fail</source>
        <translation>
            <numerusform>%n weiterer Shard ist fehlerhaft</numerusform>
            <numerusform>%n weitere Shards sind fehlerhaft</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>„%1“ konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>„%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>shard %1 has %2 characters instead of %3</source>
        <translation>Shard %1 hat %2 statt %3 Zeichen</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>its buckets hold %1 vectors instead of %2</source>
        <translation>die Buckets enthalten %1 statt %2 Vektoren</translation>
    </message>
    <message>
        <source>Two files claim one of its shards.</source>
        <translation>Zwei Dateien beanspruchen einen ihrer Shards.</translation>
    </message>
    <message numerus="yes">
        <source>At least %n shard(s) are missing.</source>
        <translation>
            <numerusform>Mindestens %n Shard fehlt.</numerusform>
            <numerusform>Mindestens %n Shards fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n deleted memory(ies).</source>
        <translation>
            <numerusform>Enthält %n gelöschte Erinnerung.</numerusform>
            <numerusform>Enthält %n gelöschte Erinnerungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Audit-Protokoll</translation>
    </message>
    <message>
        <source>Sessions and other scopes</source>
        <translation>Sitzungen und andere Scopes</translation>
    </message>
    <message>
        <source>Root scope</source>
        <translation>Wurzel-Scope</translation>
    </message>
    <message>
        <source>Vector buckets</source>
        <translation>Vektor-Buckets</translation>
    </message>
    <message>
        <source>Files that the engine ignores</source>
        <translation>Von der Engine ignorierte Dateien</translation>
    </message>
    <message>
        <source>Unfinished write of %1</source>
        <translation>Unfertiger Schreibvorgang für %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>The file holds nothing but zeros</source>
        <translation>Die Datei enthält nur Nullen</translation>
    </message>
    <message>
        <source>The file is plain JSON, without the engine&apos;s trailer</source>
        <translation>Die Datei ist reines JSON ohne den Trailer der Engine</translation>
    </message>
    <message>
        <source>The file does not end in the engine&apos;s trailer: it was cut short or added to</source>
        <translation>Die Datei endet nicht mit dem Trailer der Engine: Sie wurde abgeschnitten oder verlängert</translation>
    </message>
    <message>
        <source>Its trailer points outside the file</source>
        <translation>Der Trailer verweist auf eine Stelle außerhalb der Datei</translation>
    </message>
    <message>
        <source>Its trailer is of the long form, which the engine rejects for so short a text</source>
        <translation>Der Trailer hat die lange Form, die die Engine bei so kurzem Text ablehnt</translation>
    </message>
    <message>
        <source>Its text is not UTF-8 at byte %1</source>
        <translation>Der Text ist bei Byte %1 kein UTF-8</translation>
    </message>
    <message>
        <source>Its text starts with a byte-order mark</source>
        <translation>Der Text beginnt mit einer Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Its text is not a JSON object</source>
        <translation>Der Text ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have Chroma&apos;s tables</source>
        <translation>Es ist eine SQLite-Datenbank, aber ohne die Tabellen von Chroma</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million records</source>
        <translation>Der Bestand überschreitet die Grenze von 5 Millionen Datensätzen</translation>
    </message>
    <message>
        <source>It lacks one of its two segments.</source>
        <translation>Eines ihrer beiden Segmente fehlt.</translation>
    </message>
    <message>
        <source>Export what survives of it, or restore a backup.</source>
        <translation>Exportieren Sie, was davon erhalten ist, oder stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Its queue is ahead of its tables, so the list of records does not show these yet.</source>
        <translation>Die Warteschlange ist den Tabellen voraus, daher zeigt die Liste der Datensätze diese noch nicht.</translation>
    </message>
    <message>
        <source>Chroma applies the writes when it next uses the collection.</source>
        <translation>Chroma wendet die Schreibvorgänge an, sobald es die Sammlung wieder verwendet.</translation>
    </message>
    <message>
        <source>Prune the queue. Until then it is a second copy of the vectors.</source>
        <translation>Kürzen Sie die Warteschlange. Bis dahin ist sie eine zweite Kopie der Vektoren.</translation>
    </message>
    <message>
        <source>It goes on growing until “chroma vacuum” has turned automatic pruning on.</source>
        <translation>Sie wächst weiter, bis „chroma vacuum“ das automatische Kürzen eingeschaltet hat.</translation>
    </message>
    <message>
        <source>%1 of its %2 queue rows (about %3) are below both watermarks.</source>
        <translation>%1 von %2 Zeilen der Warteschlange (etwa %3) liegen unter beiden Speichermarken.</translation>
    </message>
    <message>
        <source>Set the folder aside.</source>
        <translation>Legen Sie den Ordner beiseite.</translation>
    </message>
    <message>
        <source>Deleting a collection left them behind, and a record that is added later can inherit them.</source>
        <translation>Sie blieben beim Löschen einer Sammlung zurück, und ein später hinzugefügter Datensatz kann sie erben.</translation>
    </message>
    <message>
        <source>Delete them.</source>
        <translation>Löschen Sie sie.</translation>
    </message>
    <message>
        <source>No folder has a vector that can be matched to them, and Chroma cannot get one from the queue.</source>
        <translation>Kein Ordner hat einen Vektor, der sich ihnen zuordnen lässt, und aus der Warteschlange bekommt Chroma keinen.</translation>
    </message>
    <message>
        <source>Restore a backup or a checkpoint. Failing that, export the collection and embed those documents again.</source>
        <translation>Stellen Sie eine Sicherung oder einen Prüfpunkt wieder her. Andernfalls exportieren Sie die Sammlung und berechnen die Embeddings dieser Dokumente neu.</translation>
    </message>
    <message>
        <source>“%1” has saved up to row %2, and the queue ends at %3. Chroma takes new rows for saved ones, and skips them without an error.</source>
        <translation>„%1“ hat bis Zeile %2 gespeichert, und die Warteschlange endet bei %3. Chroma hält neue Zeilen für gespeichert und überspringt sie ohne Fehlermeldung.</translation>
    </message>
    <message>
        <source>Write nothing to the store until the queue has been mended.</source>
        <translation>Schreiben Sie nichts in den Bestand, bis die Warteschlange repariert ist.</translation>
    </message>
    <message>
        <source>Without its search table, every write to Chroma fails.</source>
        <translation>Ohne die Suchtabelle schlägt jeder Schreibvorgang in Chroma fehl.</translation>
    </message>
    <message>
        <source>Create it again from the documents.</source>
        <translation>Erstellen Sie sie aus den Dokumenten neu.</translation>
    </message>
    <message>
        <source>Text filters give wrong answers. Documents missing from the search: %1. With other text: %2. Entries without a document: %3.</source>
        <translation>Textfilter liefern falsche Antworten. In der Suche fehlende Dokumente: %1. Mit anderem Text: %2. Einträge ohne Dokument: %3.</translation>
    </message>
    <message>
        <source>Rebuild the search index from the documents.</source>
        <translation>Bauen Sie den Suchindex aus den Dokumenten neu auf.</translation>
    </message>
    <message>
        <source>This SQLite calls the search index malformed. With a NUL in a document, that is a known false alarm.</source>
        <translation>Dieses SQLite meldet den Suchindex als fehlerhaft. Bei einem NUL in einem Dokument ist das ein bekannter Fehlalarm.</translation>
    </message>
    <message>
        <source>Chroma copes, but some versions of SQLite call such a search index malformed.</source>
        <translation>Chroma kommt damit zurecht, aber manche SQLite-Versionen melden einen solchen Suchindex als fehlerhaft.</translation>
    </message>
    <message>
        <source>The search index does not match its own copy of the text.</source>
        <translation>Der Suchindex passt nicht zu seiner eigenen Kopie des Texts.</translation>
    </message>
    <message>
        <source>Collection “%1”: %2</source>
        <translation>Sammlung „%1“: %2</translation>
    </message>
    <message>
        <source>Reset the folder: the queue still has every vector, and Chroma builds it again from there.</source>
        <translation>Setzen Sie den Ordner zurück: Die Warteschlange hat noch jeden Vektor, und Chroma baut ihn daraus neu auf.</translation>
    </message>
    <message>
        <source>Keep the folder and do not prune the queue. Restore a backup, or export the collection.</source>
        <translation>Behalten Sie den Ordner und kürzen Sie die Warteschlange nicht. Stellen Sie eine Sicherung wieder her oder exportieren Sie die Sammlung.</translation>
    </message>
    <message>
        <source>Do not open it with Chroma first: merely counting the records empties the folder.</source>
        <translation>Öffnen Sie den Bestand nicht vorher mit Chroma: Schon das Zählen der Datensätze leert den Ordner.</translation>
    </message>
    <message>
        <source>Nothing that depends on it is repaired.</source>
        <translation>Was davon abhängt, wird nicht repariert.</translation>
    </message>
    <message>
        <source>Chroma counts %1 records and has vectors for %2.</source>
        <translation>Chroma zählt %1 Datensätze und hat Vektoren für %2.</translation>
    </message>
    <message>
        <source>Put the folder back from a backup.</source>
        <translation>Stellen Sie den Ordner aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Records without a vector: %1. Vectors without a record: %2. Vectors that are not the ones written: %3.</source>
        <translation>Datensätze ohne Vektor: %1. Vektoren ohne Datensatz: %2. Vektoren, die von den geschriebenen abweichen: %3.</translation>
    </message>
    <message>
        <source>%1 of its %2 slots are deleted.</source>
        <translation>%1 von %2 Slots sind gelöscht.</translation>
    </message>
    <message>
        <source>Copy the whole folder before anything else opens it. Then restore a backup, or export the collections.</source>
        <translation>Kopieren Sie den ganzen Ordner, bevor etwas anderes ihn öffnet. Stellen Sie dann eine Sicherung wieder her oder exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>Queue rows</source>
        <translation>Warteschlangenzeilen</translation>
    </message>
    <message>
        <source>Faults within the search index</source>
        <translation>Fehler im Suchindex</translation>
    </message>
    <message>
        <source>Chroma store</source>
        <translation>Chroma-Bestand</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Vector folders</source>
        <translation>Vektorordner</translation>
    </message>
    <message>
        <source>Whole records</source>
        <translation>Intakte Datensätze</translation>
    </message>
    <message>
        <source>Cannot be searched</source>
        <translation>Nicht durchsuchbar</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Chroma has no lock, and an idle client cannot be found. Make sure that it is stopped before a repair.</source>
        <translation>Chroma hat keine Sperre, und ein untätiger Client lässt sich nicht erkennen. Stellen Sie vor einer Reparatur sicher, dass er beendet ist.</translation>
    </message>
    <message>
        <source>No process that Bindery can see has a file of this store open.</source>
        <translation>Kein für Bindery sichtbarer Prozess hat eine Datei dieses Bestands geöffnet.</translation>
    </message>
    <message>
        <source>An idle client closes its files after a while. Those of other users, containers and machines may be invisible.</source>
        <translation>Ein untätiger Client schließt seine Dateien nach einer Weile. Clients anderer Benutzer, Container und Rechner können unsichtbar sein.</translation>
    </message>
    <message>
        <source>A running program is using this store.</source>
        <translation>Ein laufendes Programm verwendet diesen Bestand.</translation>
    </message>
    <message>
        <source>Stop that program. It keeps vectors in memory, and would not notice a repair.</source>
        <translation>Beenden Sie dieses Programm. Es hält Vektoren im Arbeitsspeicher und würde eine Reparatur nicht bemerken.</translation>
    </message>
    <message>
        <source>Process %1 (%2) has %3 open.</source>
        <translation>Prozess %1 (%2) hat %3 geöffnet.</translation>
    </message>
    <message>
        <source>It belongs to the collection “%1”.</source>
        <translation>Er gehört zur Sammlung „%1“.</translation>
    </message>
    <message>
        <source>Vectors of %1</source>
        <translation>Vektoren von %1</translation>
    </message>
    <message>
        <source>Vector only in the queue</source>
        <translation>Vektor nur in der Warteschlange</translation>
    </message>
    <message>
        <source>Without a document</source>
        <translation>Ohne Dokument</translation>
    </message>
    <message>
        <source>Collections of %1</source>
        <translation>Sammlungen von %1</translation>
    </message>
    <message>
        <source>Documents, metadata and queue</source>
        <translation>Dokumente, Metadaten und Warteschlange</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>The database has no segments at all, so it may not be the one that belongs to these folders.</source>
        <translation>Die Datenbank hat überhaupt keine Segmente und gehört daher vielleicht nicht zu diesen Ordnern.</translation>
    </message>
    <message>
        <source>The folder of “%1” is missing or unreadable, so this may be that one, or the database may be the wrong one.</source>
        <translation>Der Ordner von „%1“ fehlt oder ist unlesbar. Vielleicht ist es dieser hier, oder die Datenbank ist die falsche.</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>In the vector folder, slot %1</source>
        <translation>Im Vektorordner, Slot %1</translation>
    </message>
    <message>
        <source>Only in the queue, row %1</source>
        <translation>Nur in der Warteschlange, Zeile %1</translation>
    </message>
    <message>
        <source>Nowhere that Bindery can find</source>
        <translation>Für Bindery nicht auffindbar</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Vector kept</source>
        <translation>Ort des Vektors</translation>
    </message>
    <message>
        <source>No vector was found for this record.</source>
        <translation>Für diesen Datensatz wurde kein Vektor gefunden.</translation>
    </message>
    <message>
        <source>This record has no document. Its metadata is under Fields.</source>
        <translation>Dieser Datensatz hat kein Dokument. Seine Metadaten stehen unter „Felder“.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>A collection, %1</source>
        <translation>Eine Sammlung, %1</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Deleted slots</source>
        <translation>Gelöschte Slots</translation>
    </message>
    <message>
        <source>The store has no such record.</source>
        <translation>Der Bestand hat keinen solchen Datensatz.</translation>
    </message>
    <message>
        <source>The record has been removed since the scan.</source>
        <translation>Der Datensatz wurde seit der Prüfung entfernt.</translation>
    </message>
    <message>
        <source>The database cannot be read. %1.</source>
        <translation>Die Datenbank lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Some vectors of “%1” cannot be read</source>
        <translation>Einige Vektoren von „%1“ lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>It has %1 of its %2 bytes</source>
        <translation>Die Datei hat %1 von %2 Bytes</translation>
    </message>
    <message>
        <source>It is longer than %1 bytes</source>
        <translation>Die Datei ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>It does not start as a header does</source>
        <translation>Die Datei beginnt nicht wie ein Header</translation>
    </message>
    <message>
        <source>It counts %1 vectors, in room for %2</source>
        <translation>Die Datei zählt %1 Vektoren bei Platz für %2</translation>
    </message>
    <message>
        <source>Its sizes do not fit together</source>
        <translation>Die Größenangaben passen nicht zusammen</translation>
    </message>
    <message>
        <source>Its entry into the graph does not exist</source>
        <translation>Der Einstiegspunkt in den Graphen existiert nicht</translation>
    </message>
    <message>
        <source>It does not have the shape of an id map</source>
        <translation>Die Datei hat nicht die Form einer ID-Zuordnung</translation>
    </message>
    <message>
        <source>It is over the limit of 5 million ids</source>
        <translation>Die Grenze von 5 Millionen IDs ist überschritten</translation>
    </message>
    <message>
        <source>It breaks off</source>
        <translation>Die Datei bricht ab</translation>
    </message>
    <message>
        <source>It is a pickle of a kind that Bindery does not read (opcode 0x%1)</source>
        <translation>Es ist ein Pickle einer Art, die Bindery nicht liest (Opcode 0x%1)</translation>
    </message>
    <message>
        <source>It could not be read to its end</source>
        <translation>Die Datei konnte nicht bis zum Ende gelesen werden</translation>
    </message>
    <message>
        <source>It is missing, and nothing else says which vector is whose</source>
        <translation>Die Datei fehlt, und sonst verrät nichts, welcher Vektor wozu gehört</translation>
    </message>
    <message>
        <source>It is missing</source>
        <translation>Die Datei fehlt</translation>
    </message>
    <message>
        <source>It has %1, where the header needs %2</source>
        <translation>Die Datei hat %1, der Header verlangt aber %2</translation>
    </message>
    <message>
        <source>It has %1 dimensions, and the collection %2</source>
        <translation>Die Datei hat %1 Dimensionen, die Sammlung %2</translation>
    </message>
    <message>
        <source>Its labels are not those of the vectors</source>
        <translation>Die Labels sind nicht die der Vektoren</translation>
    </message>
    <message>
        <source>Slot %1 links to slots that do not exist</source>
        <translation>Slot %1 verweist auf Slots, die nicht existieren</translation>
    </message>
    <message>
        <source>Slot %1 has no label of its own</source>
        <translation>Slot %1 hat kein eigenes Label</translation>
    </message>
    <message>
        <source>It has grown to %1, where %2 is the most that it could need</source>
        <translation>Die Datei ist auf %1 angewachsen, bräuchte aber höchstens %2</translation>
    </message>
    <message>
        <source>The links of slot %1 have an impossible length</source>
        <translation>Die Verweise von Slot %1 haben eine unmögliche Länge</translation>
    </message>
    <message>
        <source>It goes on after the links of the last slot</source>
        <translation>Die Datei geht nach den Verweisen des letzten Slots weiter</translation>
    </message>
    <message>
        <source>It is a link or a file, which Bindery does not follow.</source>
        <translation>Es ist eine Verknüpfung oder eine Datei, der Bindery nicht folgt.</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million files</source>
        <translation>Der Bestand überschreitet die Grenze von 5 Millionen Dateien</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>CodeGraph index</source>
        <translation>CodeGraph-Index</translation>
    </message>
    <message>
        <source>Versions on disk</source>
        <translation>Gespeicherte Versionen</translation>
    </message>
    <message>
        <source>Indexed files</source>
        <translation>Indizierte Dateien</translation>
    </message>
    <message>
        <source>Refused files</source>
        <translation>Abgelehnte Dateien</translation>
    </message>
    <message>
        <source>“codegraph index” builds it anew from the sources.</source>
        <translation>„codegraph index“ baut ihn aus den Quellen neu auf.</translation>
    </message>
    <message>
        <source>The project&apos;s sources are not here</source>
        <translation>Die Quellen des Projekts sind nicht vorhanden</translation>
    </message>
    <message>
        <source>Not measured: it has no symbols, and no error was recorded</source>
        <translation>Nicht ermittelt: Es gibt keine Symbole, und kein Fehler wurde vermerkt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>Indiziert</translation>
    </message>
    <message>
        <source>Size then</source>
        <translation>Damalige Größe</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Inhalts-Hash</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Over 1 MiB, the hash covers only the size</source>
        <translation>Über 1 MiB erfasst der Hash nur die Größe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The index has no row for it.</source>
        <translation>Der Index hat keine Zeile dafür.</translation>
    </message>
    <message>
        <source>There is no source to show. %1.</source>
        <translation>Es gibt keinen Quelltext zum Anzeigen. %1.</translation>
    </message>
    <message>
        <source>Its symbols cannot be read. %1.</source>
        <translation>Die Symbole lassen sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Changed since indexing</source>
        <translation>Seit Indizierung geändert</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Source gone</source>
        <translation>Quelle fehlt</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Source not read</source>
        <translation>Quelle nicht gelesen</translation>
    </message>
    <message>
        <source>With symbols</source>
        <translation>Mit Symbolen</translation>
    </message>
    <message>
        <source>No symbols and no error</source>
        <translation>Keine Symbole, kein Fehler</translation>
    </message>
    <message>
        <source>It was edited and kept its size and time, so “codegraph sync” skips it for good.</source>
        <translation>Die Datei wurde bearbeitet und behielt Größe und Zeitstempel, daher überspringt „codegraph sync“ sie dauerhaft.</translation>
    </message>
    <message>
        <source>Mark it to be read again, then run “codegraph sync”.</source>
        <translation>Merken Sie die Datei zum erneuten Lesen vor und führen Sie dann „codegraph sync“ aus.</translation>
    </message>
    <message>
        <source>It is marked to be read again.</source>
        <translation>Die Datei ist zum erneuten Lesen vorgemerkt.</translation>
    </message>
    <message>
        <source>Its content is not what was indexed.</source>
        <translation>Der Inhalt weicht vom indizierten ab.</translation>
    </message>
    <message>
        <source>The file is gone, and its symbols are still served.</source>
        <translation>Die Datei fehlt, ihre Symbole werden aber noch geliefert.</translation>
    </message>
    <message>
        <source>If this is a link of yours, only CodeGraph can check it. Otherwise “codegraph index” builds the index without it.</source>
        <translation>Stammt diese Verknüpfung von Ihnen, kann nur CodeGraph sie prüfen. Andernfalls baut „codegraph index“ den Index ohne sie auf.</translation>
    </message>
    <message>
        <source>Nobody can tell whether it has changed. %1.</source>
        <translation>Ob sich die Datei geändert hat, lässt sich nicht feststellen. %1.</translation>
    </message>
    <message>
        <source>Make it readable, then scan again.</source>
        <translation>Sorgen Sie für Lesbarkeit und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>CodeGraph says: %1</source>
        <translation>CodeGraph meldet: %1</translation>
    </message>
    <message>
        <source>CodeGraph will never take this file as it is. Split it, or have CodeGraph ignore it.</source>
        <translation>CodeGraph wird diese Datei so nie annehmen. Teilen Sie sie auf oder lassen Sie CodeGraph sie ignorieren.</translation>
    </message>
    <message>
        <source>Correct the file, then run “codegraph sync”. Until it changes, another try gives the same.</source>
        <translation>Korrigieren Sie die Datei und führen Sie dann „codegraph sync“ aus. Solange sie unverändert ist, endet jeder Versuch gleich.</translation>
    </message>
    <message>
        <source>The file has changed since, and may be taken now.</source>
        <translation>Die Datei wurde seither geändert und wird jetzt vielleicht angenommen.</translation>
    </message>
    <message>
        <source>Remove the cause that CodeGraph names, then run “codegraph index”.</source>
        <translation>Beheben Sie die von CodeGraph genannte Ursache und führen Sie dann „codegraph index“ aus.</translation>
    </message>
    <message>
        <source>Unless CodeGraph is set to ignore it, “codegraph sync” adds it.</source>
        <translation>„codegraph sync“ nimmt die Datei auf, sofern CodeGraph sie nicht ignorieren soll.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und noch %n</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>CodeGraph is running, so wait for it. If this stays, run “codegraph sync”.</source>
        <translation>CodeGraph läuft, warten Sie also ab. Bleibt dies bestehen, führen Sie „codegraph sync“ aus.</translation>
    </message>
    <message>
        <source>Run “codegraph sync” in the project.</source>
        <translation>Führen Sie im Projekt „codegraph sync“ aus.</translation>
    </message>
    <message>
        <source>None of the indexed files is in %1, so no freshness was measured.</source>
        <translation>Keine der indizierten Dateien liegt in %1, daher wurde die Aktualität nicht ermittelt.</translation>
    </message>
    <message>
        <source>Mount the sources, or put the index folder back into its project. Do not sync until then: that would empty the index.</source>
        <translation>Hängen Sie die Quellen ein oder legen Sie den Indexordner in sein Projekt zurück. Synchronisieren Sie bis dahin nicht: Das würde den Index leeren.</translation>
    </message>
    <message>
        <source>This database lies in no project, so no freshness was measured.</source>
        <translation>Diese Datenbank liegt in keinem Projekt, daher wurde die Aktualität nicht ermittelt.</translation>
    </message>
    <message>
        <source>CodeGraph is building the index right now.</source>
        <translation>CodeGraph baut den Index gerade auf.</translation>
    </message>
    <message>
        <source>Wait for it, then scan again.</source>
        <translation>Warten Sie das ab und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>An index run was interrupted, and nothing is running that would finish it.</source>
        <translation>Ein Indexlauf wurde unterbrochen, und es läuft nichts, was ihn abschließen würde.</translation>
    </message>
    <message>
        <source>CodeGraph recorded its last index run as “%1”.</source>
        <translation>CodeGraph hat seinen letzten Indexlauf als „%1“ vermerkt.</translation>
    </message>
    <message>
        <source>Run “codegraph index”, and read what it reports.</source>
        <translation>Führen Sie „codegraph index“ aus und lesen Sie die Meldungen.</translation>
    </message>
    <message>
        <source>Until they are resolved, some callers are missing from answers.</source>
        <translation>Bis sie aufgelöst sind, fehlen in Antworten manche Aufrufer.</translation>
    </message>
    <message>
        <source>Edges that name a missing symbol: %1. References from one: %2.</source>
        <translation>Kanten, die ein fehlendes Symbol nennen: %1. Referenzen von einem solchen: %2.</translation>
    </message>
    <message>
        <source>Delete them and mark their files to be read again, then run “codegraph sync”.</source>
        <translation>Löschen Sie sie, merken Sie ihre Dateien zum erneuten Lesen vor und führen Sie dann „codegraph sync“ aus.</translation>
    </message>
    <message>
        <source>That is normal where two symbols share an id. If any is missing, run “codegraph index”.</source>
        <translation>Das ist normal, wenn zwei Symbole dieselbe ID haben. Fehlt eines, führen Sie „codegraph index“ aus.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) in the index, where %1 were recorded.</source>
        <translation>
            <numerusform>Die Datei hat %n Zeile im Index, vermerkt sind aber %1.</numerusform>
            <numerusform>Die Datei hat %n Zeilen im Index, vermerkt sind aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its symbols are served, but the index does not list the file.</source>
        <translation>Die Symbole werden geliefert, aber der Index führt die Datei nicht auf.</translation>
    </message>
    <message>
        <source>Run “codegraph index”, which builds the index anew.</source>
        <translation>Führen Sie „codegraph index“ aus, um den Index neu aufzubauen.</translation>
    </message>
    <message>
        <source>Symbols that a search cannot find: %1. Search entries without a symbol: %2.</source>
        <translation>Symbole, die eine Suche nicht findet: %1. Sucheinträge ohne Symbol: %2.</translation>
    </message>
    <message>
        <source>Rebuild the search index from the symbols.</source>
        <translation>Bauen Sie den Suchindex aus den Symbolen neu auf.</translation>
    </message>
    <message>
        <source>Some of the triggers that keep the search index up to date are missing.</source>
        <translation>Einige der Trigger, die den Suchindex aktuell halten, fehlen.</translation>
    </message>
    <message>
        <source>CodeGraph 1.6 restores them when it opens the index.</source>
        <translation>CodeGraph 1.6 stellt sie beim Öffnen des Index wieder her.</translation>
    </message>
    <message>
        <source>Clear it.</source>
        <translation>Heben Sie die Sperre auf.</translation>
    </message>
    <message>
        <source>Scan again. If this stays and CodeGraph is stopped everywhere, delete the file.</source>
        <translation>Prüfen Sie neu. Bleibt dies bestehen und ist CodeGraph überall beendet, löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Unresolved references</source>
        <translation>Unaufgelöste Referenzen</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Missing from search</source>
        <translation>Fehlt in der Suche</translation>
    </message>
    <message>
        <source>It cannot be mended in place. Run “codegraph index”, which builds it anew from the sources.</source>
        <translation>Das lässt sich nicht an Ort und Stelle reparieren. Führen Sie „codegraph index“ aus, um den Index aus den Quellen neu aufzubauen.</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have CodeGraph&apos;s tables</source>
        <translation>Es ist eine SQLite-Datenbank, aber ohne die Tabellen von CodeGraph</translation>
    </message>
    <message>
        <source>Process %1 (%2) is running.</source>
        <translation>Prozess %1 (%2) läuft.</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>nicht sichtbar</translation>
    </message>
    <message>
        <source>Index or sync run</source>
        <translation>Index- oder Sync-Lauf</translation>
    </message>
    <message>
        <source>Watcher or rebuild</source>
        <translation>Überwachung oder Neuaufbau</translation>
    </message>
    <message>
        <source>Full rebuild</source>
        <translation>Vollständiger Neuaufbau</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Daemon</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Bindery holds it.</source>
        <translation>Bindery hält die Sperre.</translation>
    </message>
    <message>
        <source>It is on a network file system, so its process may run on another machine.</source>
        <translation>Die Datei liegt auf einem Netzwerkdateisystem, ihr Prozess läuft also vielleicht auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>Process %1 no longer exists.</source>
        <translation>Prozess %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>It names no process, and may be being written right now.</source>
        <translation>Die Datei nennt keinen Prozess und wird vielleicht gerade geschrieben.</translation>
    </message>
    <message>
        <source>It names no process.</source>
        <translation>Die Datei nennt keinen Prozess.</translation>
    </message>
    <message>
        <source>No CodeGraph process is using this index.</source>
        <translation>Kein CodeGraph-Prozess verwendet diesen Index.</translation>
    </message>
    <message>
        <source>A CodeGraph process died and left its lock files behind.</source>
        <translation>Ein CodeGraph-Prozess ist abgestürzt und hat seine Sperrdateien hinterlassen.</translation>
    </message>
    <message>
        <source>One of CodeGraph&apos;s lock files cannot be judged.</source>
        <translation>Eine Sperrdatei von CodeGraph lässt sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>A running program is using this index.</source>
        <translation>Ein laufendes Programm verwendet diesen Index.</translation>
    </message>
    <message>
        <source>Close the editors and agents that use CodeGraph in this project, and stop its daemon.</source>
        <translation>Schließen Sie die Editoren und Agenten, die CodeGraph in diesem Projekt verwenden, und beenden Sie seinen Daemon.</translation>
    </message>
    <message>
        <source>It leads outside the project&apos;s sources, so Bindery does not read it</source>
        <translation>Der Pfad führt aus den Quellen des Projekts hinaus, daher liest Bindery ihn nicht</translation>
    </message>
    <message>
        <source>Its new version cannot be read. %1.</source>
        <translation>Die neue Version lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds now.</source>
        <translation>Der jetzige Inhalt lässt sich nicht feststellen.</translation>
    </message>
    <message numerus="yes">
        <source>That version refused it, so its %n symbol(s) would go.</source>
        <translation>
            <numerusform>Jene Version hat die Datei abgelehnt, daher ginge %n Symbol verloren.</numerusform>
            <numerusform>Jene Version hat die Datei abgelehnt, daher gingen %n Symbole verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>That version found no symbols in it, and recorded no error.</source>
        <translation>Jene Version fand darin keine Symbole und vermerkte keinen Fehler.</translation>
    </message>
    <message>
        <source>That version lacks it, although its source still exists.</source>
        <translation>In jener Version fehlt die Datei, obwohl ihre Quelle noch existiert.</translation>
    </message>
    <message>
        <source>That version lacks it, and there are no sources to say that it was deleted.</source>
        <translation>In jener Version fehlt die Datei, und es gibt keine Quellen, die ihre Löschung belegen.</translation>
    </message>
    <message numerus="yes">
        <source>It had %n symbol(s) at the last checkpoint, and has none now.</source>
        <translation>
            <numerusform>Die Datei hatte beim letzten Prüfpunkt %n Symbol und hat jetzt keines.</numerusform>
            <numerusform>Die Datei hatte beim letzten Prüfpunkt %n Symbole und hat jetzt keine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the two, and restore it (“promote PATH %1 --item FILE”). If this is as it should be, take a new checkpoint.</source>
        <translation>Vergleichen Sie beide und stellen Sie die Datei wieder her („promote PATH %1 --item FILE“). Ist alles richtig so, legen Sie einen neuen Prüfpunkt an.</translation>
    </message>
    <message>
        <source>No extractor will ever take this file.</source>
        <translation>Kein Extraktor wird diese Datei je annehmen.</translation>
    </message>
    <message>
        <source>Run “code-index index”.</source>
        <translation>Führen Sie „code-index index“ aus.</translation>
    </message>
    <message>
        <source>Another try gives the same until the file or its extractor changes.</source>
        <translation>Jeder Versuch endet gleich, bis sich die Datei oder ihr Extraktor ändert.</translation>
    </message>
    <message>
        <source>Not refused</source>
        <translation>Nicht abgelehnt</translation>
    </message>
    <message>
        <source>Refusal not measured</source>
        <translation>Ablehnung nicht ermittelt</translation>
    </message>
    <message>
        <source>With a parse error</source>
        <translation>Mit Parse-Fehler</translation>
    </message>
    <message>
        <source>Content not measured</source>
        <translation>Inhalt nicht ermittelt</translation>
    </message>
    <message>
        <source>code-index says: %1</source>
        <translation>code-index meldet: %1</translation>
    </message>
    <message>
        <source>Correct the file.</source>
        <translation>Korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>It was refused, but has no parse error.</source>
        <translation>Die Datei wurde abgelehnt, hat aber keinen Parse-Fehler.</translation>
    </message>
    <message>
        <source>It has a parse error, but was not refused.</source>
        <translation>Die Datei hat einen Parse-Fehler, wurde aber nicht abgelehnt.</translation>
    </message>
    <message>
        <source>Go by the refusal: promoting a generation does not update the parse error.</source>
        <translation>Maßgeblich ist die Ablehnung: Das Aktivieren einer Generation aktualisiert den Parse-Fehler nicht.</translation>
    </message>
    <message>
        <source>The generation before it stayed active. This may be long past.</source>
        <translation>Die vorherige Generation blieb aktiv. Das kann lange zurückliegen.</translation>
    </message>
    <message>
        <source>If not, correct what it names: %1</source>
        <translation>Falls nicht, korrigieren Sie das Genannte: %1</translation>
    </message>
    <message>
        <source>None of the indexed files is in %1, so their times were not compared.</source>
        <translation>Keine der indizierten Dateien liegt in %1, daher wurden ihre Zeitstempel nicht verglichen.</translation>
    </message>
    <message>
        <source>Failed generations</source>
        <translation>Fehlgeschlagene Generationen</translation>
    </message>
    <message>
        <source>Bindery does not look there.</source>
        <translation>Dort sieht Bindery nicht nach.</translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>Content not measured: its time differs, and how code-index hashes a file is not known.</source>
        <translation>Inhalt nicht ermittelt: Der Zeitstempel weicht ab, und wie code-index den Hash einer Datei bildet, ist unbekannt.</translation>
    </message>
    <message>
        <source>If it was only touched, its rows are right, and retrying a query that calls it stale cannot help. If it was edited, run “code-index index”.</source>
        <translation>Wurde nur der Zeitstempel geändert, stimmen ihre Zeilen, und eine Abfrage zu wiederholen, die sie als veraltet meldet, hilft nicht. Wurde sie bearbeitet, führen Sie „code-index index“ aus.</translation>
    </message>
    <message>
        <source>freshness</source>
        <translation>Aktualität</translation>
    </message>
    <message>
        <source>symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>which generation is active</source>
        <translation>aktive Generation</translation>
    </message>
    <message>
        <source>its lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>parse errors</source>
        <translation>Parse-Fehler</translation>
    </message>
    <message>
        <source>refusals</source>
        <translation>Ablehnungen</translation>
    </message>
    <message>
        <source>the files of some contributions</source>
        <translation>Dateien einiger Beiträge</translation>
    </message>
    <message>
        <source>failed generations</source>
        <translation>fehlgeschlagene Generationen</translation>
    </message>
    <message>
        <source>This is probably code-index&apos;s, whose layout is only partly known. Not measured: %1.</source>
        <translation>Dies stammt wahrscheinlich von code-index, dessen Aufbau nur teilweise bekannt ist. Nicht ermittelt: %1.</translation>
    </message>
    <message>
        <source>“code-index doctor” checks the rest.</source>
        <translation>„code-index doctor“ prüft den Rest.</translation>
    </message>
    <message>
        <source>Parse error</source>
        <translation>Parse-Fehler</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht ermittelt</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Ablehnung</translation>
    </message>
    <message>
        <source>Its place in the project is not known</source>
        <translation>Der Ort im Projekt ist unbekannt</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have code-index&apos;s tables</source>
        <translation>Es ist eine SQLite-Datenbank, aber ohne die Tabellen von code-index</translation>
    </message>
    <message>
        <source>The name and form of code-index&apos;s lock file are not known.</source>
        <translation>Name und Form der Sperrdatei von code-index sind unbekannt.</translation>
    </message>
    <message>
        <source>code-index database</source>
        <translation>code-index-Datenbank</translation>
    </message>
    <message>
        <source>No failure recorded</source>
        <translation>Kein Fehler vermerkt</translation>
    </message>
    <message>
        <source>Failed files</source>
        <translation>Fehlerhafte Dateien</translation>
    </message>
    <message>
        <source>Have code-index build it anew.</source>
        <translation>Lassen Sie code-index den Index neu aufbauen.</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>abgeschnitten</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) lost</source>
        <translation>
            <numerusform>%n Zeile verloren</numerusform>
            <numerusform>%n Zeilen verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) added</source>
        <translation>
            <numerusform>%n Zeile hinzugefügt</numerusform>
            <numerusform>%n Zeilen hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) changed</source>
        <translation>
            <numerusform>%n Zeile geändert</numerusform>
            <numerusform>%n Zeilen geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) lost</source>
        <translation>
            <numerusform>%n Chunk verloren</numerusform>
            <numerusform>%n Chunks verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) changed</source>
        <translation>
            <numerusform>%n Chunk geändert</numerusform>
            <numerusform>%n Chunks geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>vectors lost</source>
        <translation>Vektoren verloren</translation>
    </message>
    <message>
        <source>newly embedded</source>
        <translation>neu mit Embedding</translation>
    </message>
    <message>
        <source>%1 dimensions became %2</source>
        <translation>%2 statt %1 Dimensionen</translation>
    </message>
    <message>
        <source>vectors drift by %1</source>
        <translation>Vektoren weichen um %1 ab</translation>
    </message>
    <message>
        <source>No vector</source>
        <translation>Kein Vektor</translation>
    </message>
    <message numerus="yes">
        <source>Vector of %n dimension(s)</source>
        <translation>
            <numerusform>Vektor mit %n Dimension</numerusform>
            <numerusform>Vektor mit %n Dimensionen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, at a cosine of %2 to the old one</source>
        <translation>%1, Kosinus %2 zum alten</translation>
    </message>
    <message>
        <source>Chunk %1</source>
        <translation>Chunk %1</translation>
    </message>
    <message>
        <source>Embedding of chunk %1</source>
        <translation>Embedding von Chunk %1</translation>
    </message>
    <message>
        <source>only its form changed</source>
        <translation>nur die Form geändert</translation>
    </message>
    <message>
        <source>“%1” changed</source>
        <translation>„%1“ geändert</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) changed</source>
        <translation>
            <numerusform>%n Feld geändert</numerusform>
            <numerusform>%n Felder geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) changed</source>
        <translation>
            <numerusform>%n Begriff geändert</numerusform>
            <numerusform>%n Begriffe geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Stopped parsing</source>
        <translation>Nicht mehr parsbar</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>vorher %1</translation>
    </message>
    <message>
        <source>Part of the first version cannot be read. %1.</source>
        <translation>Ein Teil der ersten Version lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Part of the second version cannot be read. %1.</source>
        <translation>Ein Teil der zweiten Version lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>The two versions hold the same.</source>
        <translation>Beide Versionen haben denselben Inhalt.</translation>
    </message>
    <message>
        <source>What can be read of the two versions is the same.</source>
        <translation>Soweit sie lesbar sind, stimmen beide Versionen überein.</translation>
    </message>
    <message>
        <source>In the store&apos;s own files: %1</source>
        <translation>In den eigenen Dateien des Bestands: %1</translation>
    </message>
    <message>
        <source>%1. Unchanged: %2.</source>
        <translation>%1. Unverändert: %2.</translation>
    </message>
    <message>
        <source>They are stores of different formats (%1 and %2), which cannot be compared</source>
        <translation>Die Bestände haben verschiedene Formate (%1 und %2) und lassen sich nicht vergleichen</translation>
    </message>
    <message>
        <source>A generation of an index can be compared only with another generation of the same index</source>
        <translation>Eine Generation eines Index lässt sich nur mit einer anderen Generation desselben Index vergleichen</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>Der Vergleich wurde abgebrochen</translation>
    </message>
    <message>
        <source>It is no longer what it was when this version was read</source>
        <translation>Der Inhalt hat sich geändert, seit diese Version gelesen wurde</translation>
    </message>
    <message>
        <source>The loss gate passes: the second version could replace the first.</source>
        <translation>Verlustprüfung bestanden: Die zweite Version könnte die erste ersetzen.</translation>
    </message>
    <message numerus="yes">
        <source>The loss gate fails: going from the first version to the second, %n file(s) would lose all symbols (%1).</source>
        <translation>
            <numerusform>Verlustprüfung nicht bestanden: Beim Wechsel von der ersten zur zweiten Version verlöre %n Datei alle Symbole (%1).</numerusform>
            <numerusform>Verlustprüfung nicht bestanden: Beim Wechsel von der ersten zur zweiten Version verlören %n Dateien alle Symbole (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is partial, with no symbols for %n file(s) (%1).</source>
        <translation>
            <numerusform>Sie ist unvollständig: Für %n Datei fehlen die Symbole (%1).</numerusform>
            <numerusform>Sie ist unvollständig: Für %n Dateien fehlen die Symbole (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>A temporary file could not be written in %1: %2</source>
        <translation>In %1 konnte keine temporäre Datei geschrieben werden: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n dimension(s), length %1, values from %2 to %3</source>
        <translation>
            <numerusform>%n Dimension, Länge %1, Werte von %2 bis %3</numerusform>
            <numerusform>%n Dimensionen, Länge %1, Werte von %2 bis %3</numerusform>
        </translation>
    </message>
    <message>
        <source>A newer Bindery wrote it, so this one leaves it alone</source>
        <translation>Die Datei stammt von einem neueren Bindery und bleibt daher unberührt</translation>
    </message>
    <message>
        <source>The checkpoint was cancelled</source>
        <translation>Der Prüfpunkt wurde abgebrochen</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, and a checkpoint would record that part as empty. %1</source>
        <translation>Ein Teil des Bestands ist unlesbar, und ein Prüfpunkt würde ihn als leer festhalten. %1</translation>
    </message>
    <message>
        <source>This store has no checkpoint %1</source>
        <translation>Dieser Bestand hat keinen Prüfpunkt %1</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s copy is missing or damaged</source>
        <translation>Die Kopie im Prüfpunkt fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>The repository lacks this folder</source>
        <translation>Dieser Ordner fehlt im Repository</translation>
    </message>
    <message>
        <source>The repository does not hold its content</source>
        <translation>Das Repository enthält den Inhalt nicht</translation>
    </message>
    <message>
        <source>The store is in no git repository</source>
        <translation>Der Bestand liegt in keinem git-Repository</translation>
    </message>
    <message>
        <source>There is no commit “%1” that holds the store</source>
        <translation>Es gibt keinen Commit „%1“, der den Bestand enthält</translation>
    </message>
    <message>
        <source>It was built with other Unicode tables</source>
        <translation>Der Index wurde mit anderen Unicode-Tabellen erstellt</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, Byte %2</translation>
    </message>
    <message>
        <source>It is a SQLite database, with the tables of no program that Bindery knows.</source>
        <translation>Es ist eine SQLite-Datenbank, deren Tabellen zu keinem Programm gehören, das Bindery kennt.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Listing files: %1</source>
        <translation>Dateien auflisten: %1</translation>
    </message>
    <message>
        <source>Reading: %1 of %2</source>
        <translation>Lesen: %1 von %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Waiting for the lock…</source>
        <translation>Warten auf die Sperre…</translation>
    </message>
    <message>
        <source>Repairing: %1 of %2</source>
        <translation>Reparieren: %1 von %2</translation>
    </message>
    <message>
        <source>Restoring: %1 of %2</source>
        <translation>Wiederherstellen: %1 von %2</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Wedged</source>
        <translation>Verklemmt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Orphan</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuer</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>%1% of the size limit of %2 MiB</source>
        <translation>%1 % der Größengrenze von %2 MiB</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not fully checked</source>
        <translation>Teilweise geprüft</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Corrupt</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>What could be listed at once is shown already. The rest is still being read.</source>
        <translation>Was sich sofort auflisten ließ, wird schon angezeigt. Der Rest wird noch gelesen.</translation>
    </message>
    <message>
        <source>The scan was cancelled, so what is shown is partial.</source>
        <translation>Die Prüfung wurde abgebrochen, daher ist die Anzeige unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteres Problem.</numerusform>
            <numerusform>Es gibt %n weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its own program rejects the whole store.</source>
        <translation>Das zugehörige Programm lehnt den ganzen Bestand ab.</translation>
    </message>
    <message>
        <source>The store&apos;s file does not exist, so its own program starts empty.</source>
        <translation>Die Datei des Bestands existiert nicht, daher startet das zugehörige Programm leer.</translation>
    </message>
    <message>
        <source>Nothing is wrong with this store.</source>
        <translation>Mit diesem Bestand ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>It holds over %1 files</source>
        <translation>Der Ordner enthält über %1 Dateien</translation>
    </message>
    <message>
        <source>No process that Bindery can see has the database open.</source>
        <translation>Kein für Bindery sichtbarer Prozess hat die Datenbank geöffnet.</translation>
    </message>
    <message>
        <source>Process %1 (%2) has the database open.</source>
        <translation>Prozess %1 (%2) hat die Datenbank geöffnet.</translation>
    </message>
    <message>
        <source>The JSON breaks off after %1 bytes</source>
        <translation>Das JSON bricht nach %1 Bytes ab</translation>
    </message>
    <message>
        <source>It is not valid JSON at byte %1</source>
        <translation>Bei Byte %1 steht kein gültiges JSON</translation>
    </message>
    <message>
        <source>The JSON ends at byte %1, and something else follows</source>
        <translation>Das JSON endet bei Byte %1, und es folgt etwas anderes</translation>
    </message>
    <message>
        <source>The JSON reaches the nesting limit of %1 at byte %2</source>
        <translation>Das JSON erreicht bei Byte %2 die Verschachtelungsgrenze von %1</translation>
    </message>
    <message>
        <source>The escape at byte %1 is only half of a character</source>
        <translation>Die Escape-Sequenz bei Byte %1 ist nur ein halbes Zeichen</translation>
    </message>
    <message>
        <source>The number before byte %1 is too large</source>
        <translation>Die Zahl vor Byte %1 ist zu groß</translation>
    </message>
    <message>
        <source>The JSON has an unexpected shape at byte %1</source>
        <translation>Das JSON hat bei Byte %1 eine unerwartete Form</translation>
    </message>
    <message>
        <source>It is not mounted</source>
        <translation>Das Dateisystem ist nicht eingehängt</translation>
    </message>
    <message>
        <source>It must be read from a copy, and none could be made in %1: %2</source>
        <translation>Zum Lesen ist eine Kopie nötig, und in %1 ließ sich keine anlegen: %2</translation>
    </message>
    <message>
        <source>It is a folder, not a file</source>
        <translation>Es ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Bindery does not follow here</source>
        <translation>Es ist eine symbolische Verknüpfung, der Bindery hier nicht folgt</translation>
    </message>
    <message>
        <source>It is a pipe, socket or device, not a regular file</source>
        <translation>Es ist eine Pipe, ein Socket oder ein Gerät, keine reguläre Datei</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>The path leads outside the store</source>
        <translation>Der Pfad führt aus dem Bestand hinaus</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads round in a loop</source>
        <translation>Es ist eine symbolische Verknüpfung, die im Kreis führt</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads to nothing readable</source>
        <translation>Es ist eine symbolische Verknüpfung, die zu nichts Lesbarem führt</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads outside the store</source>
        <translation>Es ist eine symbolische Verknüpfung, die aus dem Bestand hinausführt</translation>
    </message>
    <message>
        <source>Chunk without an index</source>
        <translation>Chunk ohne Index</translation>
    </message>
    <message>
        <source>The chunks still match it</source>
        <translation>Stimmt noch mit den Chunks überein</translation>
    </message>
    <message>
        <source>It differs from the chunks</source>
        <translation>Weicht von den Chunks ab</translation>
    </message>
    <message>
        <source>It was not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>It could not be compared</source>
        <translation>Konnte nicht verglichen werden</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>Source file %1: %2.</source>
        <translation>Quelldatei %1: %2.</translation>
    </message>
    <message>
        <source>The chunk that was cut</source>
        <translation>Der abgeschnittene Chunk</translation>
    </message>
    <message>
        <source>The store serves no text of this document.</source>
        <translation>Der Bestand liefert keinen Text dieses Dokuments.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Its document</source>
        <translation>Zugehöriges Dokument</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>What survives:</source>
        <translation>Erhalten sind:</translation>
    </message>
    <message numerus="yes">
        <source>%n whole record(s)</source>
        <translation>
            <numerusform>%n vollständiger Datensatz</numerusform>
            <numerusform>%n vollständige Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer there</source>
        <translation>Nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>The store no longer holds this record.</source>
        <translation>Der Bestand enthält diesen Datensatz nicht mehr.</translation>
    </message>
    <message>
        <source>It is corrupt, and no document in it can be read</source>
        <translation>Der Bestand ist unbrauchbar, und kein Dokument darin lässt sich lesen</translation>
    </message>
    <message>
        <source>It or one of its chunks breaks a rule of the format</source>
        <translation>Das Dokument oder einer seiner Chunks verletzt eine Regel des Formats</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Not yet embedded. The next search does that.</source>
        <translation>Noch ohne Embedding. Die nächste Suche berechnet es.</translation>
    </message>
    <message>
        <source>Whole documents: %1. Whole chunks: %2.</source>
        <translation>Vollständige Dokumente: %1. Vollständige Chunks: %2.</translation>
    </message>
    <message>
        <source>No text survives. Restore a temporary file or a backup, or export the titles and index those documents again.</source>
        <translation>Kein Text ist erhalten. Stellen Sie eine temporäre Datei oder eine Sicherung wieder her, oder exportieren Sie die Titel und indizieren Sie diese Dokumente neu.</translation>
    </message>
    <message>
        <source>Salvage the whole records, or restore a temporary file or a backup.</source>
        <translation>Retten Sie die vollständigen Datensätze oder stellen Sie eine temporäre Datei oder eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The file holds nothing but zeros, as it can after a power cut.</source>
        <translation>Die Datei enthält nur Nullen, wie es nach einem Stromausfall vorkommt.</translation>
    </message>
    <message>
        <source>The file is empty, as it can be after a power cut.</source>
        <translation>Die Datei ist leer, wie es nach einem Stromausfall vorkommt.</translation>
    </message>
    <message>
        <source>Restore a temporary file or a backup. Without one, move the file aside, and veryfront starts afresh.</source>
        <translation>Stellen Sie eine temporäre Datei oder eine Sicherung wieder her. Gibt es keine, legen Sie die Datei beiseite; veryfront fängt dann neu an.</translation>
    </message>
    <message>
        <source>The file is not JSON from byte %1 on, and holds nothing that looks like a store.</source>
        <translation>Die Datei ist ab Byte %1 kein JSON und enthält nichts, was wie ein Bestand aussieht.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Both lists are whole, and only the final “}” is missing.</source>
        <translation>Beide Listen sind vollständig, nur die letzte „}“ fehlt.</translation>
    </message>
    <message>
        <source>Close the file.</source>
        <translation>Ergänzen Sie die schließende Klammer.</translation>
    </message>
    <message>
        <source>A whole store ends at byte %1, and %2 of something else follow.</source>
        <translation>Ein vollständiger Bestand endet bei Byte %1, danach folgen %2 anderer Daten.</translation>
    </message>
    <message>
        <source>Drop what follows.</source>
        <translation>Entfernen Sie, was folgt.</translation>
    </message>
    <message>
        <source>From byte %1 on, the file holds nothing but zeros. %2</source>
        <translation>Ab Byte %1 enthält die Datei nur Nullen. %2</translation>
    </message>
    <message>
        <source>The file breaks off after %1 bytes. %2</source>
        <translation>Die Datei bricht nach %1 Bytes ab. %2</translation>
    </message>
    <message>
        <source>The JSON goes wrong at byte %1, where it reads “%2”. %3</source>
        <translation>Das JSON ist ab Byte %1 fehlerhaft, dort steht „%2“. %3</translation>
    </message>
    <message>
        <source>The file has %1 bytes, and veryfront reads at most %2 (64 MiB).</source>
        <translation>Die Datei hat %1 Bytes, veryfront liest aber höchstens %2 (64 MiB).</translation>
    </message>
    <message>
        <source>Remove its white space, or drop documents. Clearing embeddings does not help: a search fills them in again.</source>
        <translation>Entfernen Sie Leerraum oder Dokumente. Embeddings zu leeren hilft nicht: Eine Suche füllt sie wieder auf.</translation>
    </message>
    <message>
        <source>The store has more than 100,000 documents or 1,000,000 chunks, which veryfront does not read.</source>
        <translation>Der Bestand hat mehr als 100.000 Dokumente oder 1.000.000 Chunks; so viel liest veryfront nicht.</translation>
    </message>
    <message>
        <source>Drop documents.</source>
        <translation>Entfernen Sie Dokumente.</translation>
    </message>
    <message>
        <source>The file takes %1% of the 64 MiB that veryfront allows. Beyond that every save fails.</source>
        <translation>Die Datei belegt %1 % der 64 MiB, die veryfront zulässt. Darüber schlägt jedes Speichern fehl.</translation>
    </message>
    <message>
        <source>Remove documents, or move to another back end.</source>
        <translation>Entfernen Sie Dokumente oder wechseln Sie zu einem anderen Backend.</translation>
    </message>
    <message>
        <source>The store has more than one “%1”. veryfront sees only the last, and its next save deletes the others.</source>
        <translation>Der Bestand enthält „%1“ mehrfach. veryfront sieht nur das letzte Vorkommen und löscht die anderen beim nächsten Speichern.</translation>
    </message>
    <message>
        <source>Keep the one that holds the data.</source>
        <translation>Behalten Sie das Element, das die Daten enthält.</translation>
    </message>
    <message numerus="yes">
        <source>An “uploads” list makes veryfront take this for a legacy store. It ignores the %n document(s) under “documents”, and its next save deletes them.</source>
        <translation>
            <numerusform>Wegen einer Liste „uploads“ hält veryfront dies für einen Bestand im alten Format. Es ignoriert %n Dokument unter „documents“ und löscht es beim nächsten Speichern.</numerusform>
            <numerusform>Wegen einer Liste „uploads“ hält veryfront dies für einen Bestand im alten Format. Es ignoriert die %n Dokumente unter „documents“ und löscht sie beim nächsten Speichern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the empty “uploads”.</source>
        <translation>Entfernen Sie die leere Liste „uploads“.</translation>
    </message>
    <message>
        <source>veryfront ignores the member “%1”, and its next save drops it.</source>
        <translation>veryfront ignoriert das Element „%1“ und verwirft es beim nächsten Speichern.</translation>
    </message>
    <message>
        <source>The file is JSON, but not an object with the lists “documents” and “chunks”.</source>
        <translation>Die Datei ist JSON, aber kein Objekt mit den Listen „documents“ und „chunks“.</translation>
    </message>
    <message>
        <source>veryfront rejects a file with more than one byte-order mark.</source>
        <translation>veryfront lehnt eine Datei mit mehr als einer Byte-Order-Mark ab.</translation>
    </message>
    <message>
        <source>Current releases accept the byte-order mark, but older ones take the store for empty and overwrite it.</source>
        <translation>Aktuelle Versionen akzeptieren die Byte-Order-Mark, ältere halten den Bestand aber für leer und überschreiben ihn.</translation>
    </message>
    <message>
        <source>Strip it.</source>
        <translation>Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The store has the shape of veryfront 0.1.50 and before. The next save converts it.</source>
        <translation>Der Bestand hat die Form von veryfront 0.1.50 und früher. Das nächste Speichern wandelt ihn um.</translation>
    </message>
    <message>
        <source>A value is nested %1 deep. veryfront reads it, but may fail at every save.</source>
        <translation>Ein Wert ist %1 Ebenen tief verschachtelt. veryfront liest ihn, scheitert aber womöglich bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Remove that member with an editor.</source>
        <translation>Entfernen Sie dieses Element mit einem Editor.</translation>
    </message>
    <message>
        <source>The file was saved as UTF-16, and veryfront reads only UTF-8.</source>
        <translation>Die Datei wurde als UTF-16 gespeichert, veryfront liest aber nur UTF-8.</translation>
    </message>
    <message>
        <source>Convert it.</source>
        <translation>Wandeln Sie sie um.</translation>
    </message>
    <message>
        <source>Not yet embedded</source>
        <translation>Noch ohne Embedding</translation>
    </message>
    <message>
        <source>Embedding of another size</source>
        <translation>Embedding anderer Größe</translation>
    </message>
    <message>
        <source>Without text</source>
        <translation>Ohne Text</translation>
    </message>
    <message>
        <source>Without text, though its file has some</source>
        <translation>Ohne Text, obwohl die Datei welchen hat</translation>
    </message>
    <message>
        <source>Source has changed</source>
        <translation>Quelle geändert</translation>
    </message>
    <message>
        <source>Source not found</source>
        <translation>Quelle nicht gefunden</translation>
    </message>
    <message>
        <source>Uploads</source>
        <translation>Uploads</translation>
    </message>
    <message>
        <source>From files</source>
        <translation>Aus Dateien</translation>
    </message>
    <message>
        <source>Added directly</source>
        <translation>Direkt hinzugefügt</translation>
    </message>
    <message>
        <source>Chunks without a document</source>
        <translation>Chunks ohne Dokument</translation>
    </message>
    <message>
        <source>Hidden from veryfront</source>
        <translation>Für veryfront verborgen</translation>
    </message>
    <message>
        <source>It is a link, a folder or a device. veryfront refuses those, and so does Bindery</source>
        <translation>Es ist eine Verknüpfung, ein Ordner oder ein Gerät. Das lehnt veryfront ab und Bindery ebenso</translation>
    </message>
    <message>
        <source>It keeps changing while it is read</source>
        <translation>Die Datei ändert sich beim Lesen ständig</translation>
    </message>
    <message numerus="yes">
        <source>It has %n chunk(s).</source>
        <translation>
            <numerusform>Enthält %n Chunk.</numerusform>
            <numerusform>Enthält %n Chunks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Documents and text</source>
        <translation>Dokumente und Text</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>veryfront JSON store</source>
        <translation>veryfront-JSON-Bestand</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Whole documents</source>
        <translation>Intakte Dokumente</translation>
    </message>
    <message>
        <source>Damaged documents</source>
        <translation>Beschädigte Dokumente</translation>
    </message>
    <message>
        <source>The file is over 1 GiB, which is Bindery&apos;s limit. veryfront reads at most 64 MiB.</source>
        <translation>Die Datei überschreitet Binderys Grenze von 1 GiB. veryfront liest höchstens 64 MiB.</translation>
    </message>
    <message>
        <source>There is no such file, which veryfront takes for an empty store.</source>
        <translation>Die Datei existiert nicht; für veryfront ist das ein leerer Bestand.</translation>
    </message>
    <message>
        <source>It holds more than 100,000 entries</source>
        <translation>Das Verzeichnis enthält mehr als 100.000 Einträge</translation>
    </message>
    <message>
        <source>It is a file or a link, and not a directory.</source>
        <translation>Es ist eine Datei oder eine Verknüpfung und kein Verzeichnis.</translation>
    </message>
    <message>
        <source>It holds “%1”, which veryfront does not know and will not delete.</source>
        <translation>Das Verzeichnis enthält „%1“, was veryfront nicht kennt und nicht löschen wird.</translation>
    </message>
    <message>
        <source>It holds “%1”, a lease that is not its owner&apos;s.</source>
        <translation>Das Verzeichnis enthält „%1“, eine Lease, die nicht seinem Inhaber gehört.</translation>
    </message>
    <message>
        <source>“%1” in it is not a plain file.</source>
        <translation>„%1“ darin ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>It holds more than one record of its owner.</source>
        <translation>Das Verzeichnis enthält mehr als einen Vermerk über seinen Inhaber.</translation>
    </message>
    <message>
        <source>A lease in it is less than a minute old.</source>
        <translation>Eine Lease darin ist weniger als eine Minute alt.</translation>
    </message>
    <message>
        <source>It was made less than a minute ago.</source>
        <translation>Das Verzeichnis wurde vor weniger als einer Minute angelegt.</translation>
    </message>
    <message>
        <source>A lease in it is dated in the future, so a clock is wrong. It counts as fresh until then.</source>
        <translation>Eine Lease darin ist in die Zukunft datiert, also geht eine Uhr falsch. Bis dahin gilt sie als frisch.</translation>
    </message>
    <message>
        <source>%1 It will be wedged afterwards. %2</source>
        <translation>%1 Danach wird die Sperre verklemmt sein. %2</translation>
    </message>
    <message>
        <source>It has no lease and is dated in the future, so veryfront waits for it in vain.</source>
        <translation>Das Verzeichnis hat keine Lease und ist in die Zukunft datiert, daher wartet veryfront vergeblich darauf.</translation>
    </message>
    <message>
        <source>Nothing in it has been renewed for over a minute.</source>
        <translation>Seit über einer Minute wurde nichts darin erneuert.</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Lease</translation>
    </message>
    <message>
        <source>Not the owner&apos;s</source>
        <translation>Nicht vom Inhaber</translation>
    </message>
    <message>
        <source>Temporary file</source>
        <translation>Temporäre Datei</translation>
    </message>
    <message>
        <source>Unknown entry</source>
        <translation>Unbekannter Eintrag</translation>
    </message>
    <message>
        <source>Blocks the clean-up</source>
        <translation>Blockiert das Aufräumen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Owner, while leaving</source>
        <translation>Inhaber, beim Verlassen</translation>
    </message>
    <message>
        <source>Cannot be understood</source>
        <translation>Unverständlich</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>%1 exists. %2</source>
        <translation>%1 existiert. %2</translation>
    </message>
    <message>
        <source>It cannot be examined. %1.</source>
        <translation>Das Verzeichnis lässt sich nicht untersuchen. %1.</translation>
    </message>
    <message>
        <source>It changes as fast as it can be looked at.</source>
        <translation>Das Verzeichnis ändert sich schneller, als es sich untersuchen lässt.</translation>
    </message>
    <message>
        <source>No program holds the lock. Releases before 0.1.1190 never take it, so one of those could still be running.</source>
        <translation>Kein Programm hält die Sperre. Versionen vor 0.1.1190 setzen sie nie, eine solche könnte also noch laufen.</translation>
    </message>
    <message>
        <source>Lock directory</source>
        <translation>Sperrverzeichnis</translation>
    </message>
    <message>
        <source>Recovery directory</source>
        <translation>Wiederherstellungsverzeichnis</translation>
    </message>
    <message>
        <source>A program is using this store, or was until a moment ago. %1</source>
        <translation>Ein Programm verwendet diesen Bestand oder tat es bis eben. %1</translation>
    </message>
    <message>
        <source>Stop the application that uses veryfront, or wait until it has finished.</source>
        <translation>Beenden Sie die Anwendung, die veryfront verwendet, oder warten Sie, bis sie fertig ist.</translation>
    </message>
    <message>
        <source>Nobody can tell who has the lock. %1</source>
        <translation>Wer die Sperre hält, lässt sich nicht feststellen. %1</translation>
    </message>
    <message>
        <source>veryfront can never take this lock again, so even its reads fail. %1</source>
        <translation>veryfront kann diese Sperre nie wieder setzen, daher schlägt sogar das Lesen fehl. %1</translation>
    </message>
    <message>
        <source>The program that held the lock died. veryfront would clear it at its next request, and delete any unsaved update in it.</source>
        <translation>Das Programm, das die Sperre hielt, ist abgestürzt. veryfront würde sie bei der nächsten Anfrage aufheben und jede ungespeicherte Aktualisierung darin löschen.</translation>
    </message>
    <message>
        <source>Neither %1 nor its recovery directory exists.</source>
        <translation>Weder %1 noch das zugehörige Wiederherstellungsverzeichnis existiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n Zahl</numerusform>
            <numerusform>%n Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>not all numbers</source>
        <translation>nicht nur Zahlen</translation>
    </message>
    <message>
        <source>The file ends here, after %1 bytes.</source>
        <translation>Die Datei endet hier, nach %1 Bytes.</translation>
    </message>
    <message>
        <source>The JSON ends here, at byte %1, and %2 follow.</source>
        <translation>Das JSON endet hier bei Byte %1, danach folgen %2.</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Dokument %1</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>“%1” is missing, and must be %2.</source>
        <translation>„%1“ fehlt und muss %2 sein.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be %3.</source>
        <translation>„%1“ ist %2, muss aber %3 sein.</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>a string that is not empty</source>
        <translation>eine nicht leere Zeichenkette</translation>
    </message>
    <message>
        <source>it is %1, and must be an object.</source>
        <translation>Der Datensatz ist %1, muss aber ein Objekt sein.</translation>
    </message>
    <message>
        <source>Set the record aside.</source>
        <translation>Legen Sie den Datensatz beiseite.</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>Give the field a neutral value.</source>
        <translation>Geben Sie dem Feld einen neutralen Wert.</translation>
    </message>
    <message>
        <source>a string or absent</source>
        <translation>eine Zeichenkette oder nicht vorhanden</translation>
    </message>
    <message>
        <source>Drop the field.</source>
        <translation>Entfernen Sie das Feld.</translation>
    </message>
    <message>
        <source>its embedding is not a list of at most 16,384 finite numbers.</source>
        <translation>Das Embedding ist keine Liste aus höchstens 16.384 endlichen Zahlen.</translation>
    </message>
    <message>
        <source>Clear it. The next search computes it again.</source>
        <translation>Leeren Sie es. Die nächste Suche berechnet es neu.</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>Renumber the chunks of its document.</source>
        <translation>Nummerieren Sie die Chunks des Dokuments neu.</translation>
    </message>
    <message>
        <source>an earlier chunk of its document has the index %1 too.</source>
        <translation>Ein früherer Chunk desselben Dokuments hat ebenfalls den Index %1.</translation>
    </message>
    <message>
        <source>it repeats an earlier record byte for byte, and ids must be unique.</source>
        <translation>Der Datensatz wiederholt einen früheren Byte für Byte, IDs müssen aber eindeutig sein.</translation>
    </message>
    <message>
        <source>Drop the copy.</source>
        <translation>Entfernen Sie die Kopie.</translation>
    </message>
    <message>
        <source>an earlier, different record has the same id.</source>
        <translation>Ein früherer, anderer Datensatz hat dieselbe ID.</translation>
    </message>
    <message>
        <source>Give it a new id.</source>
        <translation>Geben Sie ihm eine neue ID.</translation>
    </message>
    <message>
        <source>Decide which of the two the chunks belong to, and remove the other with an editor.</source>
        <translation>Entscheiden Sie, zu welchem der beiden die Chunks gehören, und entfernen Sie das andere mit einem Editor.</translation>
    </message>
    <message>
        <source>no document has the id “%1” that it names.</source>
        <translation>Kein Dokument hat die genannte ID „%1“.</translation>
    </message>
    <message>
        <source>Add a placeholder document, or drop the chunks.</source>
        <translation>Fügen Sie ein Platzhalterdokument hinzu oder entfernen Sie die Chunks.</translation>
    </message>
    <message>
        <source>byte %1 is not UTF-8: “%2”.</source>
        <translation>Byte %1 ist kein UTF-8: „%2“.</translation>
    </message>
    <message>
        <source>Replace the bytes, or read them as Latin-1.</source>
        <translation>Ersetzen Sie die Bytes oder lesen Sie sie als Latin-1.</translation>
    </message>
    <message>
        <source>it has two members of one name. veryfront sees only the last, and its next save deletes the other.</source>
        <translation>Zwei Elemente haben denselben Namen. veryfront sieht nur das letzte und löscht das andere beim nächsten Speichern.</translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) with %1</source>
        <translation>
            <numerusform>%n Chunk mit %1</numerusform>
            <numerusform>%n Chunks mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The embeddings differ in their number of dimensions: %1. A search silently scores those that do not match its model as 0.</source>
        <translation>Die Embeddings haben unterschiedlich viele Dimensionen: %1. Eine Suche bewertet alle, die nicht zu ihrem Modell passen, stillschweigend mit 0.</translation>
    </message>
    <message>
        <source>Say which size your current model makes. The others are cleared, and the next search computes them again.</source>
        <translation>Geben Sie an, welche Größe Ihr aktuelles Modell erzeugt. Die anderen werden geleert, und die nächste Suche berechnet sie neu.</translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n source file(s): each is listed without text, so folder indexing skips it for good.</source>
        <translation>
            <numerusform>%n Quelldatei wird von keiner Suche gefunden: Sie ist ohne Text verzeichnet, daher überspringt die Ordnerindizierung sie dauerhaft.</numerusform>
            <numerusform>%n Quelldateien werden von keiner Suche gefunden: Sie sind ohne Text verzeichnet, daher überspringt die Ordnerindizierung sie dauerhaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those documents, so that their files are indexed again.</source>
        <translation>Entfernen Sie diese Dokumente, damit ihre Dateien neu indiziert werden.</translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n document(s), for lack of chunks.</source>
        <translation>
            <numerusform>%n Dokument wird mangels Chunks von keiner Suche gefunden.</numerusform>
            <numerusform>%n Dokumente werden mangels Chunks von keiner Suche gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add their text again in the application.</source>
        <translation>Fügen Sie den Text in der Anwendung erneut hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The chunks of %n document(s) no longer match the source file, and folder indexing never looks at it again.</source>
        <translation>
            <numerusform>Die Chunks von %n Dokument passen nicht mehr zur Quelldatei, und die Ordnerindizierung sieht sich diese nie wieder an.</numerusform>
            <numerusform>Die Chunks von %n Dokumenten passen nicht mehr zur Quelldatei, und die Ordnerindizierung sieht sich diese nie wieder an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Byte %1, outside all records, is not UTF-8.</source>
        <translation>Byte %1, außerhalb aller Datensätze, ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Correct it with an editor.</source>
        <translation>Korrigieren Sie es mit einem Editor.</translation>
    </message>
    <message>
        <source>It is no valid store.</source>
        <translation>Es ist kein gültiger Bestand.</translation>
    </message>
    <message>
        <source>The program that held this lock died. %1</source>
        <translation>Das Programm, das diese Sperre hielt, ist abgestürzt. %1</translation>
    </message>
    <message>
        <source>Clear it. Any temporary file in it is kept.</source>
        <translation>Heben Sie die Sperre auf. Temporäre Dateien darin bleiben erhalten.</translation>
    </message>
    <message>
        <source>Move it out of the way, with all that it holds.</source>
        <translation>Räumen Sie die Sperre samt Inhalt aus dem Weg.</translation>
    </message>
    <message>
        <source>This has the name of a temporary file and is no plain file, so every request to veryfront fails.</source>
        <translation>Dies heißt wie eine temporäre Datei, ist aber keine reguläre Datei, daher schlägt jede Anfrage an veryfront fehl.</translation>
    </message>
    <message>
        <source>Move it out of the way.</source>
        <translation>Räumen Sie es aus dem Weg.</translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s): an update that was never published, and that nobody was told had succeeded. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>Dies ist ein vollständiger Bestand mit %n Dokument: eine Aktualisierung, die nie veröffentlicht und niemandem als erfolgreich gemeldet wurde. Die nächste Anfrage an veryfront löscht sie.</numerusform>
            <numerusform>Dies ist ein vollständiger Bestand mit %n Dokumenten: eine Aktualisierung, die nie veröffentlicht und niemandem als erfolgreich gemeldet wurde. Die nächste Anfrage an veryfront löscht sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s), and may be the only one. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>Dies ist ein vollständiger Bestand mit %n Dokument und womöglich der einzige. Die nächste Anfrage an veryfront löscht ihn.</numerusform>
            <numerusform>Dies ist ein vollständiger Bestand mit %n Dokumenten und womöglich der einzige. Die nächste Anfrage an veryfront löscht ihn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it in place. Clearing the lock keeps it for later.</source>
        <translation>Übernehmen Sie die Datei. Beim Aufheben der Sperre bleibt sie für später erhalten.</translation>
    </message>
    <message>
        <source>A writer stopped in the middle of this file.</source>
        <translation>Das Schreiben dieser Datei brach mittendrin ab.</translation>
    </message>
    <message numerus="yes">
        <source>The store cannot be used, and %n whole copy(ies) of it were found.</source>
        <translation>
            <numerusform>Der Bestand ist nicht verwendbar, und es wurde %n vollständige Kopie gefunden.</numerusform>
            <numerusform>Der Bestand ist nicht verwendbar, und es wurden %n vollständige Kopien gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put one in place. The preview shows what it lacks.</source>
        <translation>Übernehmen Sie eine. Die Vorschau zeigt, was ihr fehlt.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisierung</translation>
    </message>
    <message>
        <source>The store&apos;s folder cannot be listed. %1.</source>
        <translation>Der Ordner des Bestands lässt sich nicht auflisten. %1.</translation>
    </message>
    <message>
        <source>There is no collection “%1”. The store has: %2</source>
        <translation>Es gibt keine Sammlung „%1“. Der Bestand hat: %2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n record(s) to %1.</source>
        <translation>
            <numerusform>%n Datensatz nach %1 exportiert.</numerusform>
            <numerusform>%n Datensätze nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a vector: %1.</source>
        <translation>Ohne Vektor: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Inspection of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Lock: %1.</source>
        <translation>Sperre: %1.</translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation>Änderungen in %1</translation>
    </message>
    <message>
        <source>Part of a version cannot be read.</source>
        <translation>Ein Teil einer Version lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Lines that differ</source>
        <translation>Abweichende Zeilen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Only the first 20,000 lines that differ are listed.</source>
        <translation>Nur die ersten 20.000 abweichenden Zeilen sind aufgeführt.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>The name of a report must end in .html, .json or .csv</source>
        <translation>Der Name eines Berichts muss auf .html, .json oder .csv enden</translation>
    </message>
    <message>
        <source>It lies in the store, and looking changes nothing there. Save it elsewhere</source>
        <translation>Der Ort liegt im Bestand, und dort ändert bloßes Ansehen nichts. Speichern Sie woanders</translation>
    </message>
    <message>
        <source>Reading was cancelled</source>
        <translation>Das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>It is busy: another program has it locked</source>
        <translation>Die Datenbank ist belegt: Ein anderes Programm hat sie gesperrt</translation>
    </message>
    <message>
        <source>SQLite says: %1</source>
        <translation>SQLite meldet: %1</translation>
    </message>
    <message>
        <source>Its journal could not be read and rolled back</source>
        <translation>Das Journal konnte nicht gelesen und zurückgerollt werden</translation>
    </message>
    <message>
        <source>It is cut short: it has %1 of the %2 that its header promises</source>
        <translation>Die Datei ist abgeschnitten: Sie hat %1 der %2, die ihr Header angibt</translation>
    </message>
    <message>
        <source>It is damaged (%1)</source>
        <translation>Die Datenbank ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>It is busy: it keeps changing while it is read</source>
        <translation>Die Datenbank ist belegt: Sie ändert sich beim Lesen ständig</translation>
    </message>
    <message>
        <source>Its log could not be read</source>
        <translation>Das Protokoll konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>The database is damaged, and writing to it could make that worse.</source>
        <translation>Die Datenbank ist beschädigt, und Schreiben könnte das verschlimmern.</translation>
    </message>
    <message>
        <source>The deep check needs a temporary copy of it, and none could be made. %1</source>
        <translation>Die gründliche Prüfung braucht eine temporäre Kopie, und es ließ sich keine anlegen. %1</translation>
    </message>
    <message numerus="yes">
        <source>SQLite finds %n fault(s) in the database, such as: %1.</source>
        <translation>
            <numerusform>SQLite findet %n Fehler in der Datenbank: %1.</numerusform>
            <numerusform>SQLite findet %n Fehler in der Datenbank, etwa: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A program died while it was writing. Its journal holds the pages as they were before, and Bindery shows that state.</source>
        <translation>Ein Programm ist beim Schreiben abgestürzt. Sein Journal enthält die Seiten im vorherigen Zustand, und diesen zeigt Bindery.</translation>
    </message>
    <message>
        <source>Roll the write back. Never delete the journal.</source>
        <translation>Rollen Sie den Schreibvorgang zurück. Löschen Sie das Journal nie.</translation>
    </message>
    <message>
        <source>The latest changes are only in the write-ahead log (%1), and no program has the database open.</source>
        <translation>Die letzten Änderungen stehen nur im Write-Ahead-Protokoll (%1), und kein Programm hat die Datenbank geöffnet.</translation>
    </message>
    <message>
        <source>Write the log into the database. Never delete it, and never copy the database without it.</source>
        <translation>Schreiben Sie das Protokoll in die Datenbank. Löschen Sie es nie und kopieren Sie die Datenbank nie ohne es.</translation>
    </message>
    <message>
        <source>%1 of the database&apos;s %2 is unused.</source>
        <translation>%1 von %2 der Datenbank sind ungenutzt.</translation>
    </message>
    <message>
        <source>Compact the database.</source>
        <translation>Verdichten Sie die Datenbank.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Unused pages</source>
        <translation>Ungenutzte Seiten</translation>
    </message>
    <message>
        <source>It is a link, a folder or a device, not a regular file</source>
        <translation>Es ist eine Verknüpfung, ein Ordner oder ein Gerät, keine reguläre Datei</translation>
    </message>
    <message>
        <source>It belongs to a transaction over several databases, which Bindery leaves alone</source>
        <translation>Die Datei gehört zu einer Transaktion über mehrere Datenbanken, die Bindery unberührt lässt</translation>
    </message>
    <message>
        <source>It is an empty file</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>It is encrypted, or is not a SQLite database</source>
        <translation>Die Datei ist verschlüsselt oder keine SQLite-Datenbank</translation>
    </message>
    <message>
        <source>It is cut short, within its header</source>
        <translation>Die Datei ist mitten im Header abgeschnitten</translation>
    </message>
    <message>
        <source>(%1, not text)</source>
        <translation>(%1, kein Text)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Came back: %1</source>
        <translation>Wieder aufgetreten: %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>Ohne Gruppe</translation>
    </message>
    <message>
        <source>%1, from number %2</source>
        <translation>%1, ab Nummer %2</translation>
    </message>
    <message>
        <source>The store&apos;s own files</source>
        <translation>Eigene Dateien des Bestands</translation>
    </message>
    <message>
        <source>“%1” is over the limit of 16 MiB for a page</source>
        <translation>„%1“ überschreitet die Grenze von 16 MiB für eine Seite</translation>
    </message>
    <message>
        <source>Snapshot %1 is damaged or cannot be read</source>
        <translation>Snapshot %1 ist beschädigt oder unlesbar</translation>
    </message>
    <message>
        <source>It has changed since the scan</source>
        <translation>Die Datei wurde seit der Prüfung geändert</translation>
    </message>
    <message>
        <source>The page was not checked. %1.</source>
        <translation>Die Seite wurde nicht geprüft. %1.</translation>
    </message>
    <message>
        <source>Make it a readable file of an ordinary size, or move it out of the store.</source>
        <translation>Machen Sie daraus eine lesbare Datei üblicher Größe oder verschieben Sie sie aus dem Bestand.</translation>
    </message>
    <message>
        <source>The file name is not valid UTF-8, so it cannot be an id or a link target.</source>
        <translation>Der Dateiname ist kein gültiges UTF-8 und taugt daher weder als ID noch als Linkziel.</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>The file is empty. A write to it was probably cut short.</source>
        <translation>Die Datei ist leer. Wahrscheinlich brach ein Schreibvorgang ab.</translation>
    </message>
    <message>
        <source>Restore it from a snapshot, a backup or version control.</source>
        <translation>Stellen Sie sie aus einem Snapshot, einer Sicherung oder der Versionsverwaltung wieder her.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, and pages must be UTF-8.</source>
        <translation>Die Datei ist als UTF-16 gespeichert, Seiten müssen aber UTF-8 sein.</translation>
    </message>
    <message>
        <source>Save it again as UTF-8 without a byte-order mark.</source>
        <translation>Speichern Sie sie als UTF-8 ohne Byte-Order-Mark neu.</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone, so the file reads as one line.</source>
        <translation>Die Zeilen enden nur mit einem Wagenrücklauf, daher wird die Datei als eine Zeile gelesen.</translation>
    </message>
    <message>
        <source>Save it again with Unix or Windows line endings.</source>
        <translation>Speichern Sie sie mit Unix- oder Windows-Zeilenenden neu.</translation>
    </message>
    <message>
        <source>The byte %1 is not valid UTF-8.</source>
        <translation>Das Byte %1 ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>Open the file in the encoding it was written in, and save it as UTF-8.</source>
        <translation>Öffnen Sie die Datei in ihrer ursprünglichen Kodierung und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>An invisible byte-order mark (BOM) hides the opening “---”.</source>
        <translation>Eine unsichtbare Byte-Order-Mark (BOM) verdeckt das öffnende „---“.</translation>
    </message>
    <message>
        <source>Remove those three bytes.</source>
        <translation>Entfernen Sie diese drei Bytes.</translation>
    </message>
    <message>
        <source>The page holds conflict markers from an unfinished merge.</source>
        <translation>Die Seite enthält Konfliktmarkierungen eines unfertigen Merges.</translation>
    </message>
    <message>
        <source>Keep one side of the conflict and delete the markers.</source>
        <translation>Behalten Sie eine Seite des Konflikts und löschen Sie die Markierungen.</translation>
    </message>
    <message>
        <source>The page has no frontmatter: it does not start with “---”.</source>
        <translation>Die Seite hat kein Frontmatter: Sie beginnt nicht mit „---“.</translation>
    </message>
    <message>
        <source>Give it a type, or move it out of the store if it is an ordinary note.</source>
        <translation>Geben Sie ihr einen Typ oder verschieben Sie sie aus dem Bestand, wenn sie eine gewöhnliche Notiz ist.</translation>
    </message>
    <message>
        <source>The frontmatter is not read, because “---” does not stand alone on line 1.</source>
        <translation>Das Frontmatter wird nicht gelesen, weil „---“ nicht allein in Zeile 1 steht.</translation>
    </message>
    <message>
        <source>Delete the white space before it.</source>
        <translation>Löschen Sie den Leerraum davor.</translation>
    </message>
    <message>
        <source>The frontmatter that opens here is never closed. The page may be cut.</source>
        <translation>Das hier beginnende Frontmatter wird nie geschlossen. Die Seite ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Add the closing “---”, or restore the page from a snapshot or version control.</source>
        <translation>Ergänzen Sie das schließende „---“ oder stellen Sie die Seite aus einem Snapshot oder der Versionsverwaltung wieder her.</translation>
    </message>
    <message>
        <source>A second frontmatter block starts here, and is read as body text.</source>
        <translation>Hier beginnt ein zweiter Frontmatter-Block, der als Fließtext gelesen wird.</translation>
    </message>
    <message>
        <source>Merge the two blocks into one.</source>
        <translation>Führen Sie beide Blöcke zusammen.</translation>
    </message>
    <message>
        <source>The value of “%1” holds a second “: ”, which YAML takes for a key.</source>
        <translation>Der Wert von „%1“ enthält ein zweites „: “, das YAML als Schlüssel deutet.</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>Das hier geöffnete Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>Ergänzen Sie das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>Die hier geöffnete Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it, and put quotes around any item that starts with “#”.</source>
        <translation>Schließen Sie sie und setzen Sie jeden Eintrag, der mit „#“ beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow.</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt, was YAML nicht erlaubt.</translation>
    </message>
    <message>
        <source>Indent it with spaces.</source>
        <translation>Rücken Sie sie mit Leerzeichen ein.</translation>
    </message>
    <message>
        <source>The frontmatter is not valid YAML: %1.</source>
        <translation>Das Frontmatter ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>Correct the line. A value that starts with punctuation needs quotes.</source>
        <translation>Korrigieren Sie die Zeile. Ein Wert, der mit einem Satzzeichen beginnt, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The frontmatter is a list or plain text, not “key: value” lines.</source>
        <translation>Das Frontmatter ist eine Liste oder reiner Text statt Zeilen der Form „Schlüssel: Wert“.</translation>
    </message>
    <message>
        <source>Write it as “key: value” lines.</source>
        <translation>Schreiben Sie es als Zeilen der Form „Schlüssel: Wert“.</translation>
    </message>
    <message>
        <source>The page was not checked: its frontmatter is over the limit of 1 MiB.</source>
        <translation>Die Seite wurde nicht geprüft: Ihr Frontmatter überschreitet die Grenze von 1 MiB.</translation>
    </message>
    <message>
        <source>Move the long values into the body.</source>
        <translation>Verschieben Sie die langen Werte in den Fließtext.</translation>
    </message>
    <message>
        <source>The page was not checked: its frontmatter nests over the limit of 128 deep.</source>
        <translation>Die Seite wurde nicht geprüft: Ihr Frontmatter ist tiefer als die erlaubten 128 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Flatten the frontmatter, or move the page out of the store.</source>
        <translation>Verringern Sie die Verschachtelung oder verschieben Sie die Seite aus dem Bestand.</translation>
    </message>
    <message>
        <source>Remove the aliases, or move the page out of the store.</source>
        <translation>Entfernen Sie die Aliasse oder verschieben Sie die Seite aus dem Bestand.</translation>
    </message>
    <message>
        <source>The key “%1” appears more than once.</source>
        <translation>Der Schlüssel „%1“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>Keep one copy of each repeated key.</source>
        <translation>Behalten Sie jeden wiederholten Schlüssel nur einmal.</translation>
    </message>
    <message>
        <source>“%1” holds a list or mapping where text belongs.</source>
        <translation>„%1“ enthält eine Liste oder Zuordnung, wo Text hingehört.</translation>
    </message>
    <message>
        <source>“%1” is a single value where a list belongs.</source>
        <translation>„%1“ ist ein Einzelwert, wo eine Liste hingehört.</translation>
    </message>
    <message>
        <source>Write it as a list, such as [first, second].</source>
        <translation>Schreiben Sie den Wert als Liste, etwa [eins, zwei].</translation>
    </message>
    <message>
        <source>“%1” is a mapping where a list belongs.</source>
        <translation>„%1“ ist eine Zuordnung, wo eine Liste hingehört.</translation>
    </message>
    <message>
        <source>This source is neither text nor a mapping whose “resource” and “id” are text.</source>
        <translation>Diese Quelle ist weder Text noch eine Zuordnung, in der „resource“ und „id“ Text sind.</translation>
    </message>
    <message>
        <source>Write it as “- resource: …”, or put it in quotes.</source>
        <translation>Schreiben Sie sie als „- resource: …“ oder setzen Sie sie in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This source is a mapping, which pk 1.8 cannot read.</source>
        <translation>Diese Quelle ist eine Zuordnung, die pk 1.8 nicht lesen kann.</translation>
    </message>
    <message>
        <source>Upgrade every pk that uses this store to 1.9 or later.</source>
        <translation>Aktualisieren Sie jedes pk, das diesen Bestand verwendet, auf 1.9 oder neuer.</translation>
    </message>
    <message>
        <source>“revision” must be a plain whole number from 0 to 4294967295.</source>
        <translation>„revision“ muss eine einfache ganze Zahl von 0 bis 4294967295 sein.</translation>
    </message>
    <message>
        <source>Write it without quotes, sign, decimals or leading zeros.</source>
        <translation>Schreiben Sie sie ohne Anführungszeichen, Vorzeichen, Nachkommastellen oder führende Nullen.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, which is not a full date, time and offset.</source>
        <translation>„%1“ ist „%2“ und damit keine vollständige Angabe von Datum, Uhrzeit und Zeitversatz.</translation>
    </message>
    <message>
        <source>Write it like 2026-09-21T16:06:37+00:00.</source>
        <translation>Schreiben Sie den Wert wie 2026-09-21T16:06:37+00:00.</translation>
    </message>
    <message>
        <source>pk rejects the id “%1”, because it is not a safe file path.</source>
        <translation>pk lehnt die ID „%1“ ab, weil sie kein sicherer Dateipfad ist.</translation>
    </message>
    <message>
        <source>Avoid “\”, “:”, “..”, empty parts, a final dot or space, and Windows device names.</source>
        <translation>Vermeiden Sie „\“, „:“, „..“, leere Teile, Punkt oder Leerzeichen am Ende und Windows-Gerätenamen.</translation>
    </message>
    <message>
        <source>“%1” holds a repeated key, a !tag or a huge number that the reader rejects.</source>
        <translation>„%1“ enthält einen wiederholten Schlüssel, ein !tag oder eine riesige Zahl, was beim Einlesen abgelehnt wird.</translation>
    </message>
    <message>
        <source>Remove it, or put it in quotes.</source>
        <translation>Entfernen Sie das oder setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The page has no “type”, the one key that OKF requires.</source>
        <translation>Der Seite fehlt „type“, der einzige Schlüssel, den OKF verlangt.</translation>
    </message>
    <message>
        <source>Give it a type.</source>
        <translation>Geben Sie ihr einen Typ.</translation>
    </message>
    <message>
        <source>“%1” is “%2”. OKF v0.2 asks for a date, time and offset.</source>
        <translation>„%1“ ist „%2“. OKF v0.2 erwartet Datum, Uhrzeit und Zeitversatz.</translation>
    </message>
    <message>
        <source>Write it like 2026-09-21T16:06:37Z.</source>
        <translation>Schreiben Sie den Wert wie 2026-09-21T16:06:37Z.</translation>
    </message>
    <message>
        <source>“%1” lacks “%2”, which OKF v0.2 asks for.</source>
        <translation>In „%1“ fehlt „%2“, was OKF v0.2 erwartet.</translation>
    </message>
    <message>
        <source>Add the key.</source>
        <translation>Ergänzen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>OKF v0.2 has no status “%1”.</source>
        <translation>OKF v0.2 kennt keinen Status „%1“.</translation>
    </message>
    <message>
        <source>Use draft, stable or deprecated.</source>
        <translation>Verwenden Sie draft, stable oder deprecated.</translation>
    </message>
    <message>
        <source>Index of %1</source>
        <translation>Index von %1</translation>
    </message>
    <message>
        <source>Not in the index</source>
        <translation>Nicht im Index</translation>
    </message>
    <message>
        <source>Rebuild the index.</source>
        <translation>Bauen Sie den Index neu auf.</translation>
    </message>
    <message>
        <source>The title, description or type of “%1” has changed.</source>
        <translation>Titel, Beschreibung oder Typ von „%1“ hat sich geändert.</translation>
    </message>
    <message>
        <source>“%1” is listed more than once.</source>
        <translation>„%1“ ist mehrfach aufgeführt.</translation>
    </message>
    <message>
        <source>“%1” is listed, but there is no such page.</source>
        <translation>„%1“ ist aufgeführt, aber es gibt keine solche Seite.</translation>
    </message>
    <message>
        <source>There is no “%1”, but the line may mean “%2”, which does not parse.</source>
        <translation>„%1“ gibt es nicht, aber die Zeile meint vielleicht die nicht parsbare Seite „%2“.</translation>
    </message>
    <message>
        <source>Dropped by pk 1.8</source>
        <translation>Von pk 1.8 ausgelassen</translation>
    </message>
    <message>
        <source>A pk 1.8 wrote this index, and left out the newer pages that it cannot read.</source>
        <translation>Ein pk 1.8 hat diesen Index geschrieben und die neueren Seiten ausgelassen, die es nicht lesen kann.</translation>
    </message>
    <message>
        <source>These pages are fine for pk 1.9, but a pk 1.8 would drop them from the index.</source>
        <translation>Für pk 1.9 sind diese Seiten in Ordnung, ein pk 1.8 würde sie aber aus dem Index entfernen.</translation>
    </message>
    <message>
        <source>Rebuild the index. To keep it whole, upgrade every pk to 1.9 or later.</source>
        <translation>Bauen Sie den Index neu auf. Damit er vollständig bleibt, aktualisieren Sie jedes pk auf 1.9 oder neuer.</translation>
    </message>
    <message>
        <source>Upgrade every pk that writes to this store to 1.9 or later.</source>
        <translation>Aktualisieren Sie jedes pk, das in diesen Bestand schreibt, auf 1.9 oder neuer.</translation>
    </message>
    <message>
        <source>The page parses, but the index does not list it.</source>
        <translation>Die Seite ist parsbar, aber der Index führt sie nicht auf.</translation>
    </message>
    <message>
        <source>pk erases text such as “%1” whenever it rebuilds the index.</source>
        <translation>pk löscht Text wie „%1“ bei jedem Neuaufbau des Index.</translation>
    </message>
    <message>
        <source>Move the text into a page, then rebuild the index.</source>
        <translation>Verschieben Sie den Text in eine Seite und bauen Sie dann den Index neu auf.</translation>
    </message>
    <message>
        <source>An unfinished merge or write left this line in the index.</source>
        <translation>Ein unfertiger Merge oder Schreibvorgang hat diese Zeile im Index hinterlassen.</translation>
    </message>
    <message>
        <source>The entries are not in pk&apos;s order, as happens after a git merge.</source>
        <translation>Die Einträge stehen nicht in der Reihenfolge von pk, wie es nach einem git-Merge vorkommt.</translation>
    </message>
    <message>
        <source>The entries are right, but the headings or spacing are not as pk writes them.</source>
        <translation>Die Einträge stimmen, aber Überschriften oder Abstände sind anders, als pk sie schreibt.</translation>
    </message>
    <message>
        <source>It was not checked, because its links start at another folder than this store.</source>
        <translation>Der Index wurde nicht geprüft, weil seine Links von einem anderen Ordner als diesem Bestand ausgehen.</translation>
    </message>
    <message>
        <source>Open the folder at which its own bundle starts.</source>
        <translation>Öffnen Sie den Ordner, in dem sein eigenes Bundle beginnt.</translation>
    </message>
    <message>
        <source>“%1” does not list it.</source>
        <translation>In „%1“ fehlt ein Eintrag dafür.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The link to “%1” leads nowhere.</source>
        <translation>Der Link auf „%1“ führt ins Leere.</translation>
    </message>
    <message>
        <source>Correct the link, or create what it names.</source>
        <translation>Korrigieren Sie den Link oder legen Sie sein Ziel an.</translation>
    </message>
    <message>
        <source>Index entries</source>
        <translation>Indexeinträge</translation>
    </message>
    <message>
        <source>The index is missing.</source>
        <translation>Der Index fehlt.</translation>
    </message>
    <message>
        <source>The index is empty or cut short.</source>
        <translation>Der Index ist leer oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Indexes exactly as generated</source>
        <translation>Indizes genau wie erzeugt</translation>
    </message>
    <message>
        <source>Bindery holds pk&apos;s lock.</source>
        <translation>Bindery hält die Sperre von pk.</translation>
    </message>
    <message>
        <source>Bindery has locked %1.</source>
        <translation>Bindery hat %1 gesperrt.</translation>
    </message>
    <message>
        <source>Nothing holds pk&apos;s index lock.</source>
        <translation>Nichts hält die Indexsperre von pk.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Older pk builds take no lock, and no build locks a page. Bindery therefore compares each file again as it replaces it.</source>
        <translation>Ältere pk-Versionen setzen keine Sperre, und keine Version sperrt Seiten. Bindery vergleicht daher jede Datei beim Ersetzen erneut.</translation>
    </message>
    <message>
        <source>pk can never take its lock, so it cannot update the index or the log.</source>
        <translation>pk kann seine Sperre nie setzen und daher weder Index noch Protokoll aktualisieren.</translation>
    </message>
    <message>
        <source>%1 is a folder, and pk needs a file there.</source>
        <translation>%1 ist ein Ordner, pk braucht dort aber eine Datei.</translation>
    </message>
    <message>
        <source>Bindery cannot tell whether pk is writing.</source>
        <translation>Bindery kann nicht feststellen, ob pk gerade schreibt.</translation>
    </message>
    <message>
        <source>%1 exists, which is normal: pk never deletes it.</source>
        <translation>%1 existiert. Das ist normal: pk löscht die Datei nie.</translation>
    </message>
    <message>
        <source>A momentary shared lock on it was granted.</source>
        <translation>Eine kurze gemeinsame Sperre darauf wurde gewährt.</translation>
    </message>
    <message>
        <source>Another program holds pk&apos;s index lock. A repair waits briefly for it, then refuses.</source>
        <translation>Ein anderes Programm hält die Indexsperre von pk. Eine Reparatur wartet kurz darauf und wird dann abgelehnt.</translation>
    </message>
    <message>
        <source>A shared lock on %1 was refused.</source>
        <translation>Eine gemeinsame Sperre auf %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The system names process %1 (%2) as the holder.</source>
        <translation>Das System nennt Prozess %1 (%2) als Inhaber.</translation>
    </message>
    <message>
        <source>Process %1 is running, and may be writing a new “%2” here.</source>
        <translation>Prozess %1 läuft und schreibt hier vielleicht gerade „%2“ neu.</translation>
    </message>
    <message>
        <source>Process %1 ended while writing a new “%2”, and pk never clears these up.</source>
        <translation>Prozess %1 endete, während er „%2“ neu schrieb, und pk räumt solche Dateien nie auf.</translation>
    </message>
    <message>
        <source>Scan again once that process has ended.</source>
        <translation>Prüfen Sie neu, sobald dieser Prozess beendet ist.</translation>
    </message>
    <message>
        <source>This kind of store has no lock.</source>
        <translation>Diese Art von Bestand hat keine Sperre.</translation>
    </message>
    <message>
        <source>Editors and OKF tools write without one, so Bindery compares each file again as it replaces it.</source>
        <translation>Editoren und OKF-Werkzeuge schreiben ohne Sperre, daher vergleicht Bindery jede Datei beim Ersetzen erneut.</translation>
    </message>
    <message>
        <source>Stop pk, then move it out of the wiki or make it a readable file.</source>
        <translation>Beenden Sie pk. Verschieben Sie dies dann aus dem Wiki oder machen Sie daraus eine lesbare Datei.</translation>
    </message>
    <message>
        <source>Correct the line in an editor. A log is history, so it cannot be rebuilt.</source>
        <translation>Korrigieren Sie die Zeile in einem Editor. Ein Protokoll hält Vergangenes fest und lässt sich nicht neu aufbauen.</translation>
    </message>
    <message>
        <source>The log is not valid UTF-8, and a pk without the index lock will start it afresh.</source>
        <translation>Das Protokoll ist kein gültiges UTF-8, und ein pk ohne Indexsperre wird es neu beginnen.</translation>
    </message>
    <message>
        <source>The log is not valid UTF-8.</source>
        <translation>Das Protokoll ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>The log holds conflict markers from an unfinished merge.</source>
        <translation>Das Protokoll enthält Konfliktmarkierungen eines unfertigen Merges.</translation>
    </message>
    <message>
        <source>The heading “%1” is not a date like 2026-09-21.</source>
        <translation>Die Überschrift „%1“ ist kein Datum wie 2026-09-21.</translation>
    </message>
    <message>
        <source>Log entries</source>
        <translation>Protokolleinträge</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>Protokoll von %1</translation>
    </message>
    <message>
        <source>No links to it</source>
        <translation>Nicht verlinkt</translation>
    </message>
    <message>
        <source>pk&apos;s lint calls such pages orphans. They are still indexed and searched.</source>
        <translation>Das Lint von pk nennt solche Seiten Waisen. Sie werden trotzdem indiziert und durchsucht.</translation>
    </message>
    <message>
        <source>It was not checked. %1.</source>
        <translation>Dies wurde nicht geprüft. %1.</translation>
    </message>
    <message>
        <source>Make it readable, then scan again. Until then nothing that depends on it is repaired.</source>
        <translation>Sorgen Sie für Lesbarkeit und prüfen Sie dann neu. Bis dahin wird nichts repariert, was davon abhängt.</translation>
    </message>
    <message>
        <source>This symbolic link leads round in a loop.</source>
        <translation>Diese symbolische Verknüpfung führt im Kreis.</translation>
    </message>
    <message>
        <source>Pages behind this symbolic link are not part of the store.</source>
        <translation>Seiten hinter dieser symbolischen Verknüpfung gehören nicht zum Bestand.</translation>
    </message>
    <message>
        <source>On macOS and Windows this is the same file as “%1”.</source>
        <translation>Unter macOS und Windows ist dies dieselbe Datei wie „%1“.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>Ohne Beschreibung</translation>
    </message>
    <message>
        <source>Not an OKF page</source>
        <translation>Keine OKF-Seite</translation>
    </message>
    <message>
        <source>pk&apos;s lint mentions this, but pk itself seldom writes a description.</source>
        <translation>Das Lint von pk erwähnt dies, aber pk selbst schreibt selten eine Beschreibung.</translation>
    </message>
    <message>
        <source>“%1” also has the id “%2”, and pk silently keeps only one of them.</source>
        <translation>„%1“ hat ebenfalls die ID „%2“, und pk behält stillschweigend nur eine der Seiten.</translation>
    </message>
    <message>
        <source>Give one of the pages another id, or move it out of the store.</source>
        <translation>Geben Sie einer der Seiten eine andere ID oder verschieben Sie sie aus dem Bestand.</translation>
    </message>
    <message>
        <source>Its id is “%1”, so its index link is dead and pk&apos;s next update of it will make a second file.</source>
        <translation>Ihre ID ist „%1“. Daher führt ihr Link im Index ins Leere, und wenn pk sie das nächste Mal aktualisiert, entsteht eine zweite Datei.</translation>
    </message>
    <message>
        <source>Rename the file, or set its id, so that the two agree.</source>
        <translation>Benennen Sie die Datei um oder ändern Sie ihre ID, sodass beide übereinstimmen.</translation>
    </message>
    <message>
        <source>Has broken links</source>
        <translation>Hat defekte Links</translation>
    </message>
    <message>
        <source>This file takes %1, so only its start is shown.</source>
        <translation>Diese Datei belegt %1, daher wird nur ihr Anfang angezeigt.</translation>
    </message>
    <message>
        <source>Live snapshot %1</source>
        <translation>Aktiver Snapshot %1</translation>
    </message>
    <message>
        <source>Old snapshot %1</source>
        <translation>Alter Snapshot %1</translation>
    </message>
    <message>
        <source>The file cannot be shown. %1.</source>
        <translation>Die Datei lässt sich nicht anzeigen. %1.</translation>
    </message>
    <message>
        <source>The file has changed since the scan. Rescan to check it again.</source>
        <translation>Die Datei wurde seit der Prüfung geändert. Prüfen Sie neu.</translation>
    </message>
    <message>
        <source>The folder “%1” could not be read.</source>
        <translation>Der Ordner „%1“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The page “%1” could not be checked.</source>
        <translation>Die Seite „%1“ konnte nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Fix the pages that do not parse, then run “pk snapshot”, which refuses until they do.</source>
        <translation>Korrigieren Sie die nicht parsbaren Seiten und führen Sie dann „pk snapshot“ aus; vorher verweigert es die Arbeit.</translation>
    </message>
    <message>
        <source>Run “pk snapshot”.</source>
        <translation>Führen Sie „pk snapshot“ aus.</translation>
    </message>
    <message>
        <source>“current” is missing, so agents get no pages from this store.</source>
        <translation>„current“ fehlt, daher erhalten Agenten keine Seiten aus diesem Bestand.</translation>
    </message>
    <message>
        <source>“current” names a damaged snapshot, so agents get no pages from this store.</source>
        <translation>„current“ nennt einen beschädigten Snapshot, daher erhalten Agenten keine Seiten aus diesem Bestand.</translation>
    </message>
    <message>
        <source>“current” names no snapshot that exists, so agents get no pages from this store.</source>
        <translation>„current“ nennt keinen vorhandenen Snapshot, daher erhalten Agenten keine Seiten aus diesem Bestand.</translation>
    </message>
    <message>
        <source>Point it at a snapshot that matches the pages, or publish one with “pk snapshot”.</source>
        <translation>Verweisen Sie darin auf einen Snapshot, der zu den Seiten passt, oder veröffentlichen Sie einen mit „pk snapshot“.</translation>
    </message>
    <message>
        <source>Matches the pages</source>
        <translation>Passt zu den Seiten</translation>
    </message>
    <message>
        <source>Differs from the pages</source>
        <translation>Weicht von den Seiten ab</translation>
    </message>
    <message numerus="yes">
        <source>Holds %n page(s) that the wiki lacks or cannot read</source>
        <translation>
            <numerusform>Enthält %n Seite, die im Wiki fehlt oder unlesbar ist</numerusform>
            <numerusform>Enthält %n Seiten, die im Wiki fehlen oder unlesbar sind</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. pk never writes the same name twice, so it will not heal.</source>
        <translation>%1. pk schreibt denselben Namen nie zweimal, daher behebt sich das nicht von selbst.</translation>
    </message>
    <message>
        <source>Set it aside, then run “pk snapshot”.</source>
        <translation>Legen Sie ihn beiseite und führen Sie dann „pk snapshot“ aus.</translation>
    </message>
    <message>
        <source>pk keeps every snapshot that it has published. This one takes %1.</source>
        <translation>pk behält jeden veröffentlichten Snapshot. Dieser belegt %1.</translation>
    </message>
    <message>
        <source>Set it aside if you need the space.</source>
        <translation>Legen Sie ihn beiseite, wenn Sie den Platz brauchen.</translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot lacks %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>Im aktiven Snapshot fehlt %n Seite, und Agenten lesen nichts anderes.</numerusform>
            <numerusform>Im aktiven Snapshot fehlen %n Seiten, und Agenten lesen nichts anderes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot has an older text of %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>Der aktive Snapshot hat von %n Seite einen älteren Text, und Agenten lesen nichts anderes.</numerusform>
            <numerusform>Der aktive Snapshot hat von %n Seiten einen älteren Text, und Agenten lesen nichts anderes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot still gives agents %n deleted page(s), such as “%1”.</source>
        <translation>
            <numerusform>Der aktive Snapshot liefert Agenten noch %n gelöschte Seite: „%1“.</numerusform>
            <numerusform>Der aktive Snapshot liefert Agenten noch %n gelöschte Seiten, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the live snapshot</source>
        <translation>Nicht im aktiven Snapshot</translation>
    </message>
    <message>
        <source>Stale in the live snapshot</source>
        <translation>Im aktiven Snapshot veraltet</translation>
    </message>
    <message>
        <source>It is too large, or in a newer format than Bindery knows</source>
        <translation>Die Datei ist zu groß oder hat ein neueres Format, als Bindery kennt</translation>
    </message>
    <message>
        <source>It is not a whole snapshot, and was probably cut while being written</source>
        <translation>Die Datei ist kein vollständiger Snapshot und wurde wahrscheinlich beim Schreiben abgeschnitten</translation>
    </message>
    <message>
        <source>It belongs to another scope than its folder</source>
        <translation>Die Datei gehört zu einem anderen Scope als ihr Ordner</translation>
    </message>
    <message>
        <source>Its content does not match the hash in its name</source>
        <translation>Der Inhalt passt nicht zum Hash im Namen</translation>
    </message>
    <message>
        <source>Its counts do not match its entries</source>
        <translation>Die Anzahlen passen nicht zu den Einträgen</translation>
    </message>
    <message>
        <source>Markdown folder</source>
        <translation>Markdown-Ordner</translation>
    </message>
    <message>
        <source>pk wiki</source>
        <translation>pk-Wiki</translation>
    </message>
    <message>
        <source>OKF bundle</source>
        <translation>OKF-Bundle</translation>
    </message>
    <message>
        <source>Prompt snapshots</source>
        <translation>Prompt-Snapshots</translation>
    </message>
    <message>
        <source>Pages that parse</source>
        <translation>Parsbare Seiten</translation>
    </message>
    <message>
        <source>Pages that fail</source>
        <translation>Fehlerhafte Seiten</translation>
    </message>
    <message>
        <source>this is a no-break space, where an ordinary one belongs</source>
        <translation>hier steht ein geschütztes Leerzeichen, wo ein gewöhnliches hingehört</translation>
    </message>
    <message>
        <source>This restores the manifest of one index. Make a generation of the other live too, before agentmemory starts.</source>
        <translation>Dies stellt das Manifest eines Index wieder her. Aktivieren Sie auch eine Generation des anderen, bevor agentmemory startet.</translation>
    </message>
    <message>
        <source>This store has no generation “%1”. “versions” lists them.</source>
        <translation>Dieser Bestand hat keine Generation „%1“. „versions“ listet sie auf.</translation>
    </message>
    <message>
        <source>Both indexes have a generation “%1”. Put “bm25:” or “vectors:” before it.</source>
        <translation>Beide Indizes haben eine Generation „%1“. Stellen Sie „bm25:“ oder „vectors:“ voran.</translation>
    </message>
    <message>
        <source>Generation %1 is the live one already.</source>
        <translation>Generation %1 ist bereits aktiv.</translation>
    </message>
    <message>
        <source>Make %1 the live %2</source>
        <translation>%1 zum aktiven %2 machen</translation>
    </message>
    <message>
        <source>A file of an index is put in place, so the indexes are left for another look afterwards.</source>
        <translation>Eine Datei eines Index wird übernommen, daher bleiben die Indizes einer späteren Prüfung vorbehalten.</translation>
    </message>
    <message>
        <source>A generation&apos;s name is never used twice, so a backup or a sync has probably restored it.</source>
        <translation>Der Name einer Generation wird nie zweimal vergeben, also hat wahrscheinlich eine Sicherung oder Synchronisierung sie wiederhergestellt.</translation>
    </message>
    <message>
        <source>The likely writer is a build of agentmemory that keeps a ledger.</source>
        <translation>Das stammt wahrscheinlich von einer Version von agentmemory, die ein Register führt.</translation>
    </message>
    <message>
        <source>The likely cause is an engine that is stopped while it writes. Stop agentmemory first, and its engine a few seconds later.</source>
        <translation>Wahrscheinlich wird die Engine beim Schreiben beendet. Beenden Sie zuerst agentmemory und einige Sekunden später seine Engine.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n whole row(s) that the real file lacks or has in another version.</source>
        <translation>
            <numerusform>Die Datei enthält %n vollständige Zeile, die in der eigentlichen Datei fehlt oder abweicht.</numerusform>
            <numerusform>Die Datei enthält %n vollständige Zeilen, die in der eigentlichen Datei fehlen oder abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The real file is missing or damaged, so this fragment may be the only copy of its text.</source>
        <translation>Die eigentliche Datei fehlt oder ist beschädigt, daher ist dieses Bruchstück womöglich die einzige Kopie ihres Texts.</translation>
    </message>
    <message>
        <source>It is only a fragment, but an index is broken, so nothing goes unasked until that is settled.</source>
        <translation>Es ist nur ein Bruchstück, aber ein Index ist defekt. Bis das geklärt ist, wird nichts ungefragt entfernt.</translation>
    </message>
    <message>
        <source>It is a fragment with nothing of its own, and nothing reads it.</source>
        <translation>Es ist ein Bruchstück ohne eigenen Inhalt, und nichts liest es.</translation>
    </message>
    <message>
        <source>Put it in place</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>The real file is missing or damaged, so this one is not set aside.</source>
        <translation>Die eigentliche Datei fehlt oder ist beschädigt, daher wird diese nicht beiseitegelegt.</translation>
    </message>
    <message>
        <source>The rows, and a copy of the damaged file, go into new files that the engine ignores. The damaged file stays as it is.</source>
        <translation>Die Zeilen und eine Kopie der beschädigten Datei kommen in neue Dateien, die die Engine ignoriert. Die beschädigte Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Set aside a half-written copy of “%1”</source>
        <translation>Halb geschriebene Kopie von „%1“ beiseitelegen</translation>
    </message>
    <message>
        <source>Decide on a finished write of “%1”</source>
        <translation>Über eine fertig geschriebene Version von „%1“ entscheiden</translation>
    </message>
    <message>
        <source>It cannot be compared with the real file. %1.</source>
        <translation>Ein Vergleich mit der eigentlichen Datei ist nicht möglich. %1.</translation>
    </message>
    <message>
        <source>The manifest of the %1 cannot be followed</source>
        <translation>Das Manifest des %1 lässt sich nicht auswerten</translation>
    </message>
    <message>
        <source>Another program changed “%1” during the repair. agentmemory may have been started again: stop it, then look at the store again.</source>
        <translation>Ein anderes Programm hat „%1“ während der Reparatur geändert. Vielleicht wurde agentmemory wieder gestartet: Beenden Sie es und prüfen Sie den Bestand neu.</translation>
    </message>
    <message>
        <source>An engine was started during the repair. %1 %2</source>
        <translation>Während der Reparatur wurde eine Engine gestartet. %1 %2</translation>
    </message>
    <message>
        <source>Part of the live %1 cannot be read, so it may have held more than is listed.</source>
        <translation>Ein Teil des aktiven %1 ist unlesbar, er enthielt also womöglich mehr als aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n document(s)</source>
        <translation>
            <numerusform>%1, mit %n Dokument</numerusform>
            <numerusform>%1, mit %n Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Another repair in this plan already decides which %1 is live.</source>
        <translation>Eine andere Reparatur in diesem Plan legt bereits fest, welcher %1 aktiv ist.</translation>
    </message>
    <message>
        <source>“%1” cannot be read, so a rebuild would leave its rows out. Restore it first.</source>
        <translation>„%1“ ist unlesbar, daher würde ein Neuaufbau die Zeilen darin auslassen. Stellen Sie die Datei zuerst wieder her.</translation>
    </message>
    <message>
        <source>At its next start agentmemory rebuilds both indexes from your memories and observations. It embeds all of them again, which takes time, and money with a paid provider.</source>
        <translation>Beim nächsten Start baut agentmemory beide Indizes aus Ihren Erinnerungen und Beobachtungen neu auf. Es berechnet alle Embeddings neu, was Zeit und bei einem kostenpflichtigen Anbieter Geld kostet.</translation>
    </message>
    <message>
        <source>No shard is removed. Once it has saved the new indexes, the old ones can be reclaimed.</source>
        <translation>Kein Shard wird entfernt. Sobald die neuen Indizes gespeichert sind, können die alten freigegeben werden.</translation>
    </message>
    <message>
        <source>Rebuild the manifest of the %1</source>
        <translation>Manifest des %1 neu aufbauen</translation>
    </message>
    <message>
        <source>What is left of the damaged file names it.</source>
        <translation>Der Rest der beschädigten Datei nennt diese Generation.</translation>
    </message>
    <message>
        <source>The audit log names it as the last one that was published.</source>
        <translation>Das Audit-Protokoll nennt diese Generation als zuletzt veröffentlichte.</translation>
    </message>
    <message>
        <source>Reset the %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Replace the broken %1 with a complete generation</source>
        <translation>Defekten %1 durch eine vollständige Generation ersetzen</translation>
    </message>
    <message>
        <source>What is left of the file of manifests has a form that Bindery does not know. Restore it from a backup.</source>
        <translation>Der Rest der Manifestdatei hat eine Form, die Bindery nicht kennt. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1, of %2, becomes the live %3. It holds %n document(s). No shard is removed.</source>
        <translation>
            <numerusform>Generation %1 (%2) wird zum aktiven %3. Sie enthält %n Dokument. Kein Shard wird entfernt.</numerusform>
            <numerusform>Generation %1 (%2) wird zum aktiven %3. Sie enthält %n Dokumente. Kein Shard wird entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That saves embedding everything again, but observations made since then stay out of keyword search.</source>
        <translation>Das erspart die Neuberechnung aller Embeddings, aber spätere Beobachtungen fehlen in der Stichwortsuche.</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n dangerous item(s) from the ledger “%1”</source>
        <translation>
            <numerusform>%n gefährlichen Eintrag aus dem Register „%1“ entfernen</numerusform>
            <numerusform>%n gefährliche Einträge aus dem Register „%1“ entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no longer listed for deletion.</source>
        <translation>„%1“ ist nicht mehr zum Löschen vorgemerkt.</translation>
    </message>
    <message>
        <source>%1. Scan again.</source>
        <translation>%1. Prüfen Sie neu.</translation>
    </message>
    <message>
        <source>Another manifest, or one that was never put in place, names it.</source>
        <translation>Ein anderes oder ein nie übernommenes Manifest nennt diese Generation.</translation>
    </message>
    <message>
        <source>Its shard %1 must stay. %2</source>
        <translation>Ihr Shard %1 muss bleiben. %2</translation>
    </message>
    <message>
        <source>Decide on the newer generation %1 of the %2</source>
        <translation>Über die neuere Generation %1 des %2 entscheiden</translation>
    </message>
    <message>
        <source>Make it the live one</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>The live index was verified and stays. What only this generation holds stays out of searches.</source>
        <translation>Der aktive Index wurde überprüft und bleibt. Was nur diese Generation enthält, fehlt weiter in Suchen.</translation>
    </message>
    <message>
        <source>Reclaim generations of the %1</source>
        <translation>Generationen des %1 freigeben</translation>
    </message>
    <message numerus="yes">
        <source>Reclaim %n orphaned generation(s) of the %1</source>
        <translation>
            <numerusform>%n verwaiste Generation des %1 freigeben</numerusform>
            <numerusform>%n verwaiste Generationen des %1 freigeben</numerusform>
        </translation>
    </message>
    <message>
        <source>The live generation was verified, no manifest names these, and none is newer than it.</source>
        <translation>Die aktive Generation wurde überprüft, kein Manifest nennt diese hier, und keine ist neuer als die aktive.</translation>
    </message>
    <message>
        <source>The index that replaced them was verified, and no manifest names them.</source>
        <translation>Der Index, der sie ersetzt hat, wurde überprüft, und kein Manifest nennt sie.</translation>
    </message>
    <message>
        <source>They still hold memories that you deleted, and go on doing so until the space is freed.</source>
        <translation>Sie enthalten noch Erinnerungen, die Sie gelöscht haben, und zwar so lange, bis der Speicherplatz freigegeben ist.</translation>
    </message>
    <message>
        <source>The indexes stay as they are. At its next start agentmemory adds restored memories to BM25, but not restored observations.</source>
        <translation>Die Indizes bleiben unverändert. Beim nächsten Start nimmt agentmemory wiederhergestellte Erinnerungen in BM25 auf, wiederhergestellte Beobachtungen aber nicht.</translation>
    </message>
    <message>
        <source>This store is from a release of Chroma whose rules Bindery does not know, so it changes nothing in it.</source>
        <translation>Dieser Bestand stammt von einer Chroma-Version, deren Regeln Bindery nicht kennt, daher ändert es nichts daran.</translation>
    </message>
    <message>
        <source>A program opened the store during the repair. %1</source>
        <translation>Ein Programm hat den Bestand während der Reparatur geöffnet. %1</translation>
    </message>
    <message>
        <source>Chroma adds to the queue with every write.</source>
        <translation>Chroma verlängert die Warteschlange mit jedem Schreibvorgang.</translation>
    </message>
    <message>
        <source>Chroma leaves these behind each time that a collection is deleted.</source>
        <translation>Chroma hinterlässt diese bei jedem Löschen einer Sammlung.</translation>
    </message>
    <message>
        <source>A clean-up script probably empties the queue.</source>
        <translation>Wahrscheinlich leert ein Aufräumskript die Warteschlange.</translation>
    </message>
    <message>
        <source>The likely cause is a kill during a write, or two programs that use the store at once.</source>
        <translation>Wahrscheinlich wurde ein Prozess beim Schreiben abgebrochen, oder zwei Programme verwenden den Bestand zugleich.</translation>
    </message>
    <message>
        <source>Make Chroma store new writes again</source>
        <translation>Chroma neue Schreibvorgänge wieder speichern lassen</translation>
    </message>
    <message>
        <source>One row with the number %1 goes into the queue. It deletes a record that does not exist, and new writes are numbered after it.</source>
        <translation>Eine Zeile mit der Nummer %1 kommt in die Warteschlange. Sie löscht einen nicht vorhandenen Datensatz, und neue Schreibvorgänge werden ab dort nummeriert.</translation>
    </message>
    <message>
        <source>The watermark is too large to be a count of writes, so nobody can tell what was saved. Export the collections.</source>
        <translation>Die Speichermarke ist zu groß für eine Anzahl von Schreibvorgängen, daher lässt sich nicht feststellen, was gespeichert wurde. Exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>The queue has rows that Chroma may have skipped, and they may be the only copy of those writes. Read them on the Tables page, in embeddings_queue, and export the collections.</source>
        <translation>Die Warteschlange hat Zeilen, die Chroma vielleicht übersprungen hat und die womöglich die einzige Kopie dieser Schreibvorgänge sind. Lesen Sie sie auf der Seite „Tabellen“ in embeddings_queue und exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>Delete list values that belong to no record</source>
        <translation>Listenwerte ohne Datensatz löschen</translation>
    </message>
    <message>
        <source>Values that a record has inherited already cannot be told from its own.</source>
        <translation>Werte, die ein Datensatz schon geerbt hat, lassen sich nicht von seinen eigenen unterscheiden.</translation>
    </message>
    <message>
        <source>Rebuild the search index</source>
        <translation>Suchindex neu aufbauen</translation>
    </message>
    <message>
        <source>It is made anew from the documents, which stay as they are.</source>
        <translation>Er wird aus den Dokumenten neu erstellt, die unverändert bleiben.</translation>
    </message>
    <message>
        <source>This system&apos;s SQLite has no FTS5.</source>
        <translation>Das SQLite dieses Systems hat kein FTS5.</translation>
    </message>
    <message>
        <source>Parts of the old search table are still there. Restore a backup, or export the collections.</source>
        <translation>Teile der alten Suchtabelle sind noch vorhanden. Stellen Sie eine Sicherung wieder her oder exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>Prune the queue of “%1”</source>
        <translation>Warteschlange von „%1“ kürzen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) below number %1 are deleted, and the database is compacted.</source>
        <translation>
            <numerusform>%n Zeile unterhalb von Nummer %1 wird gelöscht, und die Datenbank wird verdichtet.</numerusform>
            <numerusform>%n Zeilen unterhalb von Nummer %1 werden gelöscht, und die Datenbank wird verdichtet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The vector folder has passed every check. Afterwards it is the only copy of those vectors, once you purge the backup.</source>
        <translation>Der Vektorordner hat alle Prüfungen bestanden. Sobald Sie die Sicherung endgültig löschen, ist er die einzige Kopie dieser Vektoren.</translation>
    </message>
    <message>
        <source>The queue has another vector for it than the folder. Chroma probably ignored that one, as it does when an id is added again.</source>
        <translation>Die Warteschlange hat dafür einen anderen Vektor als der Ordner. Chroma hat ihn wahrscheinlich ignoriert, wie immer, wenn eine ID erneut hinzugefügt wird.</translation>
    </message>
    <message>
        <source>The vector folder does not pass its checks, so these rows may be the only good copy of its vectors.</source>
        <translation>Der Vektorordner besteht seine Prüfungen nicht, daher sind diese Zeilen womöglich die einzige intakte Kopie seiner Vektoren.</translation>
    </message>
    <message>
        <source>Have Chroma rebuild the vectors of “%1”</source>
        <translation>Vektoren von „%1“ durch Chroma neu aufbauen lassen</translation>
    </message>
    <message>
        <source>The queue has the vector of every record. The folder&apos;s watermark is deleted and the folder set aside, and Chroma builds it again when it next uses the collection.</source>
        <translation>Die Warteschlange hat den Vektor jedes Datensatzes. Die Speichermarke des Ordners wird gelöscht und der Ordner beiseitegelegt. Chroma baut ihn neu auf, sobald es die Sammlung wieder verwendet.</translation>
    </message>
    <message>
        <source>It would get the vector of an add that Chroma may have ignored, as it does when an id is added again.</source>
        <translation>Der Datensatz bekäme den Vektor eines Schreibvorgangs, den Chroma vielleicht ignoriert hat, wie immer, wenn eine ID erneut hinzugefügt wird.</translation>
    </message>
    <message>
        <source>The queue could not rebuild %1 of its %2 vectors.</source>
        <translation>Aus der Warteschlange ließen sich %1 von %2 Vektoren nicht neu aufbauen.</translation>
    </message>
    <message>
        <source>The queue has lost its latest rows, so the vectors in it may be old ones.</source>
        <translation>Die Warteschlange hat ihre neuesten Zeilen verloren, daher sind die Vektoren darin womöglich alt.</translation>
    </message>
    <message>
        <source>The folder holds links or folders, which Chroma did not put there. Move those out.</source>
        <translation>Der Ordner enthält Verknüpfungen oder Ordner, die nicht von Chroma stammen. Verschieben Sie diese.</translation>
    </message>
    <message>
        <source>Chroma never reads it again.</source>
        <translation>Chroma liest den Ordner nie wieder.</translation>
    </message>
    <message>
        <source>It is a link, cannot be listed, or holds files that Chroma did not write.</source>
        <translation>Der Ordner ist eine Verknüpfung, lässt sich nicht auflisten oder enthält Dateien, die nicht von Chroma stammen.</translation>
    </message>
    <message>
        <source>Chroma would skip the writes. Mend the queue first</source>
        <translation>Chroma würde die Schreibvorgänge überspringen. Reparieren Sie zuerst die Warteschlange</translation>
    </message>
    <message>
        <source>The store has no collection “%1”. Create it with Chroma, empty, and then restore its records</source>
        <translation>Der Bestand hat keine Sammlung „%1“. Legen Sie sie mit Chroma leer an und stellen Sie dann ihre Datensätze wieder her</translation>
    </message>
    <message>
        <source>The vector folder of “%1” could not be checked. %2</source>
        <translation>Der Vektorordner von „%1“ konnte nicht geprüft werden. %2</translation>
    </message>
    <message>
        <source>It would no longer be in %1.</source>
        <translation>Der Eintrag wäre nicht mehr in %1.</translation>
    </message>
    <message>
        <source>That version has no vector of the collection&apos;s size for “%1”</source>
        <translation>Jene Version hat für „%1“ keinen Vektor in der Größe der Sammlung</translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) go into Chroma&apos;s queue, with their documents, metadata and vectors.</source>
        <translation>
            <numerusform>%n Schreibvorgang kommt samt Dokument, Metadaten und Vektor in Chromas Warteschlange.</numerusform>
            <numerusform>%n Schreibvorgänge kommen samt Dokumenten, Metadaten und Vektoren in Chromas Warteschlange.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chroma applies them when it next uses the collection. Until then they show only in Compare and in an export.</source>
        <translation>Chroma wendet sie an, sobald es die Sammlung wieder verwendet. Bis dahin erscheinen sie nur im Vergleich und in einem Export.</translation>
    </message>
    <message>
        <source>“%1” is not a finding code. “inspect” shows the code of each finding.</source>
        <translation>„%1“ ist kein Befundcode. „inspect“ zeigt den Code jedes Befunds.</translation>
    </message>
    <message>
        <source>“%1” takes a path and a version.</source>
        <translation>„%1“ erwartet einen Pfad und eine Version.</translation>
    </message>
    <message>
        <source>“%1” takes a path, a collection and the file to write.</source>
        <translation>„%1“ erwartet einen Pfad, eine Sammlung und die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>“%1” takes a path and one text. Put several words in quotes.</source>
        <translation>„%1“ erwartet einen Pfad und einen Text. Setzen Sie mehrere Wörter in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes two paths, or one path and --from VERSION.</source>
        <translation>„%1“ erwartet zwei Pfade oder einen Pfad und --from VERSION.</translation>
    </message>
    <message>
        <source>“%1” takes exactly one path.</source>
        <translation>„%1“ erwartet genau einen Pfad.</translation>
    </message>
    <message>
        <source>--no-paths and --no-text apply to the file that --report names.</source>
        <translation>--no-paths und --no-text gelten für die mit --report genannte Datei.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>Es gibt kein Format „%1“.</translation>
    </message>
    <message>
        <source>--id takes the number of a repair, as “history” shows it.</source>
        <translation>--id erwartet die Nummer einer Reparatur, wie „history“ sie zeigt.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>“%1” does not take --%2.</source>
        <translation>„%1“ akzeptiert --%2 nicht.</translation>
    </message>
    <message>
        <source>“%1” does not exist.</source>
        <translation>„%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>“%1” cannot be read. %2.</source>
        <translation>„%1“ lässt sich nicht lesen. %2.</translation>
    </message>
    <message>
        <source>“%1” is not a store that Bindery knows. %2</source>
        <translation>„%1“ ist kein Datenbestand, den Bindery kennt. %2</translation>
    </message>
    <message>
        <source>“%1” is not a store of the format that you named.</source>
        <translation>„%1“ ist kein Bestand des angegebenen Formats.</translation>
    </message>
    <message>
        <source>“%1” holds several stores. Name one of them:</source>
        <translation>„%1“ enthält mehrere Bestände. Geben Sie einen davon an:</translation>
    </message>
    <message>
        <source>There is nothing that Bindery would repair unasked.</source>
        <translation>Es gibt nichts, was Bindery ungefragt reparieren würde.</translation>
    </message>
    <message>
        <source>Nothing was changed. To apply exactly this, add: --apply --plan %1</source>
        <translation>Nichts wurde geändert. Um genau dies anzuwenden, ergänzen Sie: --apply --plan %1</translation>
    </message>
    <message>
        <source>“bindery-cli --help” lists the commands.</source>
        <translation>„bindery-cli --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Safe repair: %1</source>
        <translation>Sichere Reparatur: %1</translation>
    </message>
    <message>
        <source>Repair by your choice: %1</source>
        <translation>Reparatur nach Ihrer Entscheidung: %1</translation>
    </message>
    <message>
        <source>%1 Not repaired: %2</source>
        <translation>%1 Nicht repariert: %2</translation>
    </message>
    <message>
        <source>%1: %2  [%3]</source>
        <translation>%1: %2  [%3]</translation>
    </message>
    <message>
        <source>%1, which --json lists</source>
        <translation>%1 (siehe --json)</translation>
    </message>
    <message>
        <source>Leaves “%1” partial. %2</source>
        <translation>„%1“ bleibt unvollständig. %2</translation>
    </message>
    <message>
        <source>Brings back “%1”, which was deleted.</source>
        <translation>Der gelöschte Eintrag „%1“ kehrt zurück.</translation>
    </message>
    <message>
        <source>With “%1”, for example:</source>
        <translation>Zum Beispiel mit „%1“:</translation>
    </message>
    <message>
        <source>or any other text</source>
        <translation>oder ein beliebiger anderer Text</translation>
    </message>
    <message>
        <source>Lock: %1. %2</source>
        <translation>Sperre: %1. %2</translation>
    </message>
    <message>
        <source>If it has stopped, it counts as gone from %1.</source>
        <translation>Falls es beendet wurde, gilt es ab %1 als nicht mehr aktiv.</translation>
    </message>
    <message>
        <source>If you know that it is not running, say so with --stopped.</source>
        <translation>Wenn Sie wissen, dass es nicht läuft, bestätigen Sie das mit --stopped.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s).</source>
        <translation>
            <numerusform>%n Eintrag.</numerusform>
            <numerusform>%n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 nicht geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) can be reclaimed.</source>
        <translation>
            <numerusform>%1 in %n Datei können freigegeben werden.</numerusform>
            <numerusform>%1 in %n Dateien können freigegeben werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>“bindery-cli repair” shows the plan, and changes nothing without --apply.</source>
        <translation>„bindery-cli repair“ zeigt den Plan und ändert ohne --apply nichts.</translation>
    </message>
    <message>
        <source>Put back the files of the interrupted repair %1, before anything else.</source>
        <translation>Vor allem anderen die Dateien der unterbrochenen Reparatur %1 wiederherstellen.</translation>
    </message>
    <message>
        <source>Left for you to decide:</source>
        <translation>Von Ihnen zu entscheiden:</translation>
    </message>
    <message>
        <source>Not repaired:</source>
        <translation>Nicht repariert:</translation>
    </message>
    <message>
        <source>Bindery has not changed this store.</source>
        <translation>Bindery hat diesen Bestand nicht geändert.</translation>
    </message>
    <message>
        <source>Backups and set-aside files take %1 in %2.</source>
        <translation>Sicherungen und beiseitegelegte Dateien belegen %1 in %2.</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>Frühere Stände</translation>
    </message>
    <message>
        <source>No earlier version of this store is known. “checkpoint” records one.</source>
        <translation>Von diesem Bestand ist keine frühere Version bekannt. „checkpoint“ hält eine fest.</translation>
    </message>
    <message numerus="yes">
        <source>Took %1, of %n item(s). Checkpoints hold copies of your text, in %2.</source>
        <translation>
            <numerusform>%1 mit %n Eintrag angelegt. Prüfpunkte enthalten Kopien Ihres Texts und liegen in %2.</numerusform>
            <numerusform>%1 mit %n Einträgen angelegt. Prüfpunkte enthalten Kopien Ihres Texts und liegen in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing holds all of these words.</source>
        <translation>Nichts enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Part of the store could not be read, and was not searched.</source>
        <translation>Ein Teil des Bestands war unlesbar und wurde nicht durchsucht.</translation>
    </message>
    <message>
        <source>Something changes files and keeps their times, such as “cp -p”, “rsync -t” or an archive.</source>
        <translation>Etwas ändert Dateien und behält ihre Zeitstempel bei, etwa „cp -p“, „rsync -t“ oder ein Archiv.</translation>
    </message>
    <message>
        <source>CodeGraph was killed while it wrote, or another program edits the database.</source>
        <translation>CodeGraph wurde beim Schreiben abgebrochen, oder ein anderes Programm bearbeitet die Datenbank.</translation>
    </message>
    <message>
        <source>CodeGraph is being killed instead of stopped, perhaps with the editor that started it.</source>
        <translation>CodeGraph wird abgebrochen statt regulär beendet, vielleicht zusammen mit dem Editor, der es gestartet hat.</translation>
    </message>
    <message>
        <source>Another program took this lock file away from Bindery</source>
        <translation>Ein anderes Programm hat Bindery diese Sperrdatei entzogen</translation>
    </message>
    <message numerus="yes">
        <source>The stored hash and time of %n file(s) are cleared, and their symbols stay. Afterwards run “codegraph sync”, which then reads them again.</source>
        <translation>
            <numerusform>Gespeicherter Hash und Zeitstempel von %n Datei werden gelöscht, ihre Symbole bleiben. Führen Sie danach „codegraph sync“ aus, das sie dann neu liest.</numerusform>
            <numerusform>Gespeicherter Hash und Zeitstempel von %n Dateien werden gelöscht, ihre Symbole bleiben. Führen Sie danach „codegraph sync“ aus, das sie dann neu liest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make “sync” notice the edited files</source>
        <translation>„sync“ die bearbeiteten Dateien erkennen lassen</translation>
    </message>
    <message>
        <source>Remove dangling rows, and have their files read again</source>
        <translation>Ins Leere weisende Zeilen entfernen und ihre Dateien neu lesen lassen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) that name a missing symbol are deleted.</source>
        <translation>
            <numerusform>%n Zeile, die ein fehlendes Symbol nennt, wird gelöscht.</numerusform>
            <numerusform>%n Zeilen, die ein fehlendes Symbol nennen, werden gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the sources can bring the missing symbols back, and they are not here.</source>
        <translation>Nur die Quellen können die fehlenden Symbole zurückbringen, und sie sind nicht vorhanden.</translation>
    </message>
    <message>
        <source>“%1” would have to be read again, and is gone or unreadable. Bring it back, or run “codegraph sync” first.</source>
        <translation>„%1“ müsste neu gelesen werden, fehlt aber oder ist unlesbar. Stellen Sie die Datei wieder her oder führen Sie zuerst „codegraph sync“ aus.</translation>
    </message>
    <message>
        <source>It is made anew from the symbols, which stay as they are.</source>
        <translation>Er wird aus den Symbolen neu erstellt, die unverändert bleiben.</translation>
    </message>
    <message>
        <source>Clear the stale %1</source>
        <translation>Veraltete Sperre %1 aufheben</translation>
    </message>
    <message>
        <source>It is moved into quarantine. Undo does not bring a lock back.</source>
        <translation>Sie wird in die Quarantäne verschoben. Rückgängigmachen bringt eine Sperre nicht zurück.</translation>
    </message>
    <message>
        <source>That version has another schema than this index, so its rows do not fit</source>
        <translation>Jene Version hat ein anderes Schema als dieser Index, daher passen ihre Zeilen nicht</translation>
    </message>
    <message numerus="yes">
        <source>The rows of %n file(s) become those of that version. No source file is changed.</source>
        <translation>
            <numerusform>Die Zeilen von %n Datei werden durch die jener Version ersetzt. Keine Quelldatei wird geändert.</numerusform>
            <numerusform>Die Zeilen von %n Dateien werden durch die jener Version ersetzt. Keine Quelldatei wird geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next sync reads each file again that differs from what was indexed then. Correct a garbled file first, or it loses its symbols once more.</source>
        <translation>Der nächste Sync liest jede Datei neu, die vom damals Indizierten abweicht. Korrigieren Sie eine verstümmelte Datei vorher, sonst verliert sie ihre Symbole erneut.</translation>
    </message>
    <message numerus="yes">
        <source>For the references to come back, that sync also reads %n other file(s) again.</source>
        <translation>
            <numerusform>Damit die Referenzen zurückkehren, liest dieser Sync auch %n weitere Datei neu.</numerusform>
            <numerusform>Damit die Referenzen zurückkehren, liest dieser Sync auch %n weitere Dateien neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing it up needs %1 of free space, and the disk has %2</source>
        <translation>Zum Sichern sind %1 freier Speicherplatz nötig, der Datenträger hat %2</translation>
    </message>
    <message>
        <source>Compacting it changed its rows</source>
        <translation>Das Verdichten hat Zeilen verändert</translation>
    </message>
    <message>
        <source>It already exists, and a demo overwrites nothing</source>
        <translation>Das Ziel existiert bereits, und eine Demo überschreibt nichts</translation>
    </message>
    <message>
        <source>Bindery&apos;s records of this store cannot be read. %1.</source>
        <translation>Binderys Aufzeichnungen zu diesem Bestand lassen sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Repairs are refused until they can be.</source>
        <translation>Bis sie lesbar sind, werden Reparaturen abgelehnt.</translation>
    </message>
    <message>
        <source>Another Bindery is changing this store.</source>
        <translation>Ein anderes Bindery ändert gerade diesen Bestand.</translation>
    </message>
    <message>
        <source>Scan again when it has finished.</source>
        <translation>Prüfen Sie neu, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Repair %1, or its undo, was interrupted and may be half done.</source>
        <translation>Reparatur %1 oder ihr Rückgängigmachen wurde unterbrochen und ist womöglich halb erledigt.</translation>
    </message>
    <message>
        <source>Repair or undo: either first puts back the files that it changed.</source>
        <translation>Reparieren Sie oder machen Sie rückgängig: Beides stellt zuerst die geänderten Dateien wieder her.</translation>
    </message>
    <message>
        <source>A newer Bindery made repair %1.</source>
        <translation>Reparatur %1 stammt von einem neueren Bindery.</translation>
    </message>
    <message>
        <source>Use that version to change this store.</source>
        <translation>Verwenden Sie jene Version, um diesen Bestand zu ändern.</translation>
    </message>
    <message>
        <source>The record of repair %1 is damaged, so it cannot be undone.</source>
        <translation>Die Aufzeichnung von Reparatur %1 ist beschädigt, daher lässt sie sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its backups are still in its folder. Take what you need, then remove the folder.</source>
        <translation>Ihre Sicherungen liegen noch in ihrem Ordner. Entnehmen Sie, was Sie brauchen, und entfernen Sie dann den Ordner.</translation>
    </message>
    <message>
        <source>This was repaired on %1 and has come back. %2</source>
        <translation>Dies wurde am %1 repariert und ist wieder aufgetreten. %2</translation>
    </message>
    <message>
        <source>“%1” is a symbolic link, and Bindery never writes through one. Repair the file that it leads to.</source>
        <translation>„%1“ ist eine symbolische Verknüpfung, und durch eine solche schreibt Bindery nie. Reparieren Sie die Datei, zu der sie führt.</translation>
    </message>
    <message>
        <source>Choose an option, as in %1=%2. On offer: %3.</source>
        <translation>Wählen Sie eine Option, etwa %1=%2. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 takes no option.</source>
        <translation>%1 hat keine Optionen.</translation>
    </message>
    <message>
        <source>The scan was cancelled, so nothing can be repaired. Scan again.</source>
        <translation>Die Prüfung wurde abgebrochen, daher lässt sich nichts reparieren. Prüfen Sie neu.</translation>
    </message>
    <message>
        <source>The store has changed since the preview, or other options were given: this is not the plan that was shown.</source>
        <translation>Der Bestand wurde seit der Vorschau geändert, oder es wurden andere Optionen angegeben: Dies ist nicht der gezeigte Plan.</translation>
    </message>
    <message>
        <source>%1 After that: %2</source>
        <translation>%1 Danach: %2</translation>
    </message>
    <message>
        <source>This store has no repair %1.</source>
        <translation>Dieser Bestand hat keine Reparatur %1.</translation>
    </message>
    <message>
        <source>There is no repair to undo.</source>
        <translation>Es gibt keine Reparatur, die sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>Repair %1 cannot be undone. Its state is: %2.</source>
        <translation>Reparatur %1 lässt sich nicht rückgängig machen. Ihr Zustand: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The repair would lose %n item(s), such as “%1”, and that loss was not accepted.</source>
        <translation>
            <numerusform>Durch die Reparatur ginge %n Eintrag verloren („%1“), und dieser Verlust wurde nicht akzeptiert.</numerusform>
            <numerusform>Durch die Reparatur gingen %n Einträge verloren, etwa „%1“, und dieser Verlust wurde nicht akzeptiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is too full to take the store&apos;s lock. Free some space first.</source>
        <translation>Der Datenträger ist zu voll, um den Bestand zu sperren. Schaffen Sie zuerst Platz.</translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>Es gibt nichts zu reparieren.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Nichts wurde geändert. %1</translation>
    </message>
    <message>
        <source>An interrupted repair could not be settled. %1.</source>
        <translation>Eine unterbrochene Reparatur konnte nicht bereinigt werden. %1.</translation>
    </message>
    <message>
        <source>Repair %1 is not settled. The next repair or undo will try again.</source>
        <translation>Reparatur %1 ist nicht bereinigt. Beim nächsten Reparieren oder Rückgängigmachen wird es erneut versucht.</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was put back, except for %n file(s).</source>
        <translation>
            <numerusform>Reparatur %1 wurde bis auf %n Datei zurückgenommen.</numerusform>
            <numerusform>Reparatur %1 wurde bis auf %n Dateien zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The interrupted repair %1 was put back.</source>
        <translation>Die unterbrochene Reparatur %1 wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The undo could not be recorded. %1. The next repair or undo will settle it.</source>
        <translation>Das Rückgängigmachen konnte nicht aufgezeichnet werden. %1. Beim nächsten Reparieren oder Rückgängigmachen wird das bereinigt.</translation>
    </message>
    <message>
        <source>The undo is not finished. The next repair or undo will finish it.</source>
        <translation>Das Rückgängigmachen ist nicht abgeschlossen. Beim nächsten Reparieren oder Rückgängigmachen wird es zu Ende geführt.</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was undone, and %n file(s) are as they were.</source>
        <translation>
            <numerusform>Reparatur %1 wurde rückgängig gemacht, und %n Datei ist wieder wie zuvor.</numerusform>
            <numerusform>Reparatur %1 wurde rückgängig gemacht, und %n Dateien sind wieder wie zuvor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store is already as it was before repair %1, which now counts as undone.</source>
        <translation>Der Bestand ist bereits wie vor Reparatur %1, die nun als rückgängig gemacht gilt.</translation>
    </message>
    <message>
        <source>No file of repair %1 can be put back without losing later changes.</source>
        <translation>Keine Datei von Reparatur %1 lässt sich wiederherstellen, ohne spätere Änderungen zu verlieren.</translation>
    </message>
    <message>
        <source>Repair %1 was interrupted and still needs its backups. Repair or undo first.</source>
        <translation>Reparatur %1 wurde unterbrochen und braucht ihre Sicherungen noch. Reparieren Sie zuerst oder machen Sie sie rückgängig.</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Freed %1, but not everything could be purged. %2</source>
        <translation>%1 freigegeben, aber nicht alles ließ sich endgültig löschen. %2</translation>
    </message>
    <message>
        <source>There is nothing to purge.</source>
        <translation>Es gibt nichts endgültig zu löschen.</translation>
    </message>
    <message>
        <source>A file could not be given its owner and group. Run Bindery as that user, or as root</source>
        <translation>Einer Datei konnten Eigentümer und Gruppe nicht zugewiesen werden. Starten Sie Bindery als dieser Benutzer oder als root</translation>
    </message>
    <message>
        <source>A newer Bindery has repaired this store. Use that version to change it.</source>
        <translation>Ein neueres Bindery hat diesen Bestand repariert. Verwenden Sie jene Version, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>It is on another file system than the store</source>
        <translation>Der Ordner liegt auf einem anderen Dateisystem als der Bestand</translation>
    </message>
    <message>
        <source>It was replaced or removed while Bindery had it locked</source>
        <translation>Die Datenbank wurde ersetzt oder entfernt, während Bindery sie gesperrt hatte</translation>
    </message>
    <message>
        <source>Bindery&apos;s lock on it was lost</source>
        <translation>Binderys Sperre darauf ging verloren</translation>
    </message>
    <message>
        <source>Its log could not be written into it, because it is in use</source>
        <translation>Das Protokoll konnte nicht in die Datenbank geschrieben werden, weil sie verwendet wird</translation>
    </message>
    <message>
        <source>Some of its text would change or go.</source>
        <translation>Ein Teil des Texts würde sich ändern oder entfallen.</translation>
    </message>
    <message>
        <source>It would lose some of its vectors.</source>
        <translation>Einige Vektoren gingen verloren.</translation>
    </message>
    <message>
        <source>Keyword search would no longer find it.</source>
        <translation>Die Stichwortsuche fände den Eintrag nicht mehr.</translation>
    </message>
    <message>
        <source>Its text would change.</source>
        <translation>Der Text würde sich ändern.</translation>
    </message>
    <message>
        <source>It would lose its vectors.</source>
        <translation>Die Vektoren gingen verloren.</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds now. %1.</source>
        <translation>Der jetzige Inhalt lässt sich nicht feststellen. %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1.</source>
        <translation>Nichts wurde geändert. %1.</translation>
    </message>
    <message>
        <source>Keep a copy of %1 (%2)</source>
        <translation>Kopie von %1 aufbewahren (%2)</translation>
    </message>
    <message>
        <source>Move the lock %1 into quarantine</source>
        <translation>Sperre %1 in die Quarantäne verschieben</translation>
    </message>
    <message>
        <source>Copy %1 with its log (%2), then let SQLite settle the log</source>
        <translation>%1 samt Protokoll kopieren (%2), dann SQLite das Protokoll bereinigen lassen</translation>
    </message>
    <message>
        <source>Set aside the folder %1 (%2)</source>
        <translation>Ordner %1 beiseitelegen (%2)</translation>
    </message>
    <message>
        <source>Set aside %1 (%2)</source>
        <translation>%1 beiseitelegen (%2)</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>Roll back the unfinished write</source>
        <translation>Unfertigen Schreibvorgang zurückrollen</translation>
    </message>
    <message>
        <source>Write the log into the database</source>
        <translation>Protokoll in die Datenbank schreiben</translation>
    </message>
    <message>
        <source>Afterwards the database holds exactly the rows that Bindery shows now, so there is nothing to undo. Copies of both files are kept until you purge.</source>
        <translation>Danach enthält die Datenbank genau die Zeilen, die Bindery jetzt zeigt, es gibt also nichts rückgängig zu machen. Kopien beider Dateien bleiben erhalten, bis Sie sie endgültig löschen.</translation>
    </message>
    <message>
        <source>Compact the database</source>
        <translation>Datenbank verdichten</translation>
    </message>
    <message>
        <source>Nothing else can be changed without “%1”. Choose that as well.</source>
        <translation>Ohne „%1“ lässt sich nichts anderes ändern. Wählen Sie auch das.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Partly applied</source>
        <translation>Teilweise angewendet</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Applied and purged</source>
        <translation>Angewendet, Sicherung gelöscht</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Zurückgerollt</translation>
    </message>
    <message>
        <source>Undo interrupted</source>
        <translation>Rückgängigmachen unterbrochen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>Teilweise rückgängig</translation>
    </message>
    <message>
        <source>Record unreadable</source>
        <translation>Aufzeichnung unlesbar</translation>
    </message>
    <message>
        <source>By a newer Bindery</source>
        <translation>Von neuerem Bindery</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of that version cannot be read. %1.</source>
        <translation>Ein Teil jener Version lässt sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Put the store back as it is in %1</source>
        <translation>Bestand auf den Stand von %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Restore from %1</source>
        <translation>Aus %1 wiederherstellen</translation>
    </message>
    <message>
        <source>That version has nothing of this that the store lacks.</source>
        <translation>Jene Version hat hiervon nichts, was dem Bestand fehlt.</translation>
    </message>
    <message>
        <source>The checkpoints cannot be read, so nobody looked for vanished items. %1.</source>
        <translation>Die Prüfpunkte sind unlesbar, daher wurde nicht nach verschwundenen Einträgen gesucht. %1.</translation>
    </message>
    <message>
        <source>Move that file away to start afresh, unless a newer Bindery wrote it. Nothing else depends on it.</source>
        <translation>Verschieben Sie diese Datei, um neu zu beginnen, sofern sie nicht von einem neueren Bindery stammt. Sonst hängt nichts von ihr ab.</translation>
    </message>
    <message numerus="yes">
        <source>Checkpoint %1 has %n item(s) that the store no longer has, such as “%2”.</source>
        <translation>
            <numerusform>Prüfpunkt %1 hat %n Eintrag, den der Bestand nicht mehr hat: „%2“.</numerusform>
            <numerusform>Prüfpunkt %1 hat %n Einträge, die der Bestand nicht mehr hat, etwa „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be put back. %1.</source>
        <translation>Die Datei konnte nicht wiederhergestellt werden. %1.</translation>
    </message>
    <message>
        <source>Its old version was purged or damaged, so it cannot be put back.</source>
        <translation>Die alte Version wurde endgültig gelöscht oder beschädigt und lässt sich daher nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>It has changed since the repair, so it was left as it is. Its old version is kept as %1.</source>
        <translation>Die Datei wurde seit der Reparatur geändert und blieb daher unberührt. Ihre alte Version liegt unter %1.</translation>
    </message>
    <message>
        <source>It has changed since the repair, so it was left as it is.</source>
        <translation>Die Datei wurde seit der Reparatur geändert und blieb daher unberührt.</translation>
    </message>
    <message>
        <source>User data</source>
        <translation>Benutzerdaten</translation>
    </message>
    <message>
        <source>Live index</source>
        <translation>Aktiver Index</translation>
    </message>
    <message>
        <source>Reclaimable</source>
        <translation>Freigebbar</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Another Bindery is working on this store. Try again when it has finished.</source>
        <translation>Ein anderes Bindery arbeitet an diesem Bestand. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Another program holds the store&apos;s lock. Stop it or let it finish, then try again.</source>
        <translation>Ein anderes Programm hält die Sperre des Bestands. Beenden Sie es oder warten Sie es ab und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The store&apos;s lock cannot be taken. %1. Correct that, or stop the program that owns the store and state that it is stopped.</source>
        <translation>Der Bestand lässt sich nicht sperren. %1. Beheben Sie das, oder beenden Sie das zugehörige Programm und bestätigen Sie, dass es beendet ist.</translation>
    </message>
    <message>
        <source>Another program is using the database, or died while it was. Stop it or let it finish, then look at the store again.</source>
        <translation>Ein anderes Programm verwendet die Datenbank oder ist dabei abgestürzt. Beenden Sie es oder warten Sie es ab und prüfen Sie den Bestand dann neu.</translation>
    </message>
    <message>
        <source>The store&apos;s lock is stale or wedged. Clear it with a repair first.</source>
        <translation>Die Sperre des Bestands ist veraltet oder verklemmt. Heben Sie sie zuerst mit einer Reparatur auf.</translation>
    </message>
    <message>
        <source>The repair was cancelled.</source>
        <translation>Die Reparatur wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The lock changed just then, so it was left in place. Look at the store again.</source>
        <translation>Die Sperre hat sich gerade geändert und blieb daher bestehen. Prüfen Sie den Bestand neu.</translation>
    </message>
    <message>
        <source>The database cannot be locked. %1.</source>
        <translation>Die Datenbank lässt sich nicht sperren. %1.</translation>
    </message>
    <message>
        <source>Another program wrote to “%1” just then. Look at the store again.</source>
        <translation>Ein anderes Programm hat gerade in „%1“ geschrieben. Prüfen Sie den Bestand neu.</translation>
    </message>
    <message>
        <source>It changed just then, so it was left in place.</source>
        <translation>Die Datei hat sich gerade geändert und blieb daher an ihrem Platz.</translation>
    </message>
    <message>
        <source>Another program changed the store during the repair. Look at it again.</source>
        <translation>Ein anderes Programm hat den Bestand während der Reparatur geändert. Prüfen Sie ihn neu.</translation>
    </message>
    <message>
        <source>The repair did not cure %1: %2</source>
        <translation>Die Reparatur hat den Fehler in %1 nicht behoben: %2</translation>
    </message>
    <message>
        <source>A new error appeared in %1: %2</source>
        <translation>In %1 ist ein neuer Fehler aufgetreten: %2</translation>
    </message>
    <message>
        <source>It was set aside, but could not be deleted. %1.</source>
        <translation>Die Datei wurde beiseitegelegt, ließ sich aber nicht löschen. %1.</translation>
    </message>
    <message>
        <source>The journal could not be brought up to date. %1.</source>
        <translation>Das Journal konnte nicht aktualisiert werden. %1.</translation>
    </message>
    <message>
        <source>The repair failed and was rolled back. %1</source>
        <translation>Die Reparatur ist fehlgeschlagen und wurde zurückgerollt. %1</translation>
    </message>
    <message>
        <source>The repair stopped, and is not settled. %1 The next repair or undo will settle it.</source>
        <translation>Die Reparatur brach ab und ist nicht bereinigt. %1 Beim nächsten Reparieren oder Rückgängigmachen wird sie bereinigt.</translation>
    </message>
    <message numerus="yes">
        <source>The repair stopped and was rolled back, except for %n file(s). %1</source>
        <translation>
            <numerusform>Die Reparatur brach ab und wurde bis auf %n Datei zurückgerollt. %1</numerusform>
            <numerusform>Die Reparatur brach ab und wurde bis auf %n Dateien zurückgerollt. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The log was settled, and no row was changed. %1</source>
        <translation>Das Protokoll wurde bereinigt, keine Zeile wurde geändert. %1</translation>
    </message>
    <message>
        <source>The lock was cleared, and nothing else was changed. %1</source>
        <translation>Die Sperre wurde aufgehoben, sonst wurde nichts geändert. %1</translation>
    </message>
    <message>
        <source>It was left as it is, because the disk was full.</source>
        <translation>Die Datei blieb unverändert, weil der Datenträger voll war.</translation>
    </message>
    <message>
        <source>Cleared the lock.</source>
        <translation>Sperre aufgehoben.</translation>
    </message>
    <message>
        <source>Its temporary file is kept in quarantine.</source>
        <translation>Ihre temporäre Datei bleibt in der Quarantäne erhalten.</translation>
    </message>
    <message>
        <source>Settled the database&apos;s log.</source>
        <translation>Protokoll der Datenbank bereinigt.</translation>
    </message>
    <message>
        <source>Repaired the database.</source>
        <translation>Datenbank repariert.</translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n file(s).</source>
        <translation>
            <numerusform>%n Datei repariert.</numerusform>
            <numerusform>%n Dateien repariert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n file(s) (%1).</source>
        <translation>
            <numerusform>%n Datei beiseitegelegt (%1).</numerusform>
            <numerusform>%n Dateien beiseitegelegt (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n file(s) and freed %1.</source>
        <translation>
            <numerusform>%n Datei gelöscht und %1 freigegeben.</numerusform>
            <numerusform>%n Dateien gelöscht und %1 freigegeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) did not succeed.</source>
        <translation>
            <numerusform>%n Schritt ist fehlgeschlagen.</numerusform>
            <numerusform>%n Schritte sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing repair %1 would point the store at files that repair %2 removed. Undo that one first, unless it was purged.</source>
        <translation>Würde Reparatur %1 rückgängig gemacht, verwiese der Bestand auf Dateien, die Reparatur %2 entfernt hat. Machen Sie zuerst diese rückgängig, sofern ihre Sicherung nicht endgültig gelöscht ist.</translation>
    </message>
    <message>
        <source>Repair %2 points the store at files that repair %1 wrote. Undo that one first.</source>
        <translation>Durch Reparatur %2 verweist der Bestand auf Dateien, die Reparatur %1 geschrieben hat. Machen Sie zuerst Reparatur %2 rückgängig.</translation>
    </message>
    <message>
        <source>Its backup was purged or is damaged</source>
        <translation>Die Sicherung wurde endgültig gelöscht oder ist beschädigt</translation>
    </message>
    <message>
        <source>No repair %1 is in effect and still has its backups</source>
        <translation>Es gibt keine Reparatur %1, die wirksam ist und ihre Sicherungen noch hat</translation>
    </message>
    <message>
        <source>That index has no live generation to compare with. Name a second version</source>
        <translation>Dieser Index hat keine aktive Generation zum Vergleichen. Geben Sie eine zweite Version an</translation>
    </message>
    <message>
        <source>The checkpoints cannot be read. %1.</source>
        <translation>Die Prüfpunkte lassen sich nicht lesen. %1.</translation>
    </message>
    <message>
        <source>Checkpoint %1 (automatic)</source>
        <translation>Prüfpunkt %1 (automatisch)</translation>
    </message>
    <message>
        <source>Checkpoint %1</source>
        <translation>Prüfpunkt %1</translation>
    </message>
    <message>
        <source>Before repair %1</source>
        <translation>Vor Reparatur %1</translation>
    </message>
    <message>
        <source>It is not a store that Bindery knows</source>
        <translation>Es ist kein Datenbestand, den Bindery kennt</translation>
    </message>
    <message>
        <source>It holds several stores. Name one of them</source>
        <translation>Dort liegen mehrere Bestände. Geben Sie einen davon an</translation>
    </message>
    <message>
        <source>“%1” fits several generations. Give all of its id, after its index and a colon</source>
        <translation>„%1“ passt auf mehrere Generationen. Geben Sie den Index, einen Doppelpunkt und die vollständige ID an</translation>
    </message>
    <message>
        <source>“%1” is neither a version of this store nor a path. “versions” lists them</source>
        <translation>„%1“ ist weder eine Version dieses Bestands noch ein Pfad. „versions“ listet die Versionen auf</translation>
    </message>
    <message>
        <source>The file holds merge markers, so it has two versions of something. Finish the merge, or check one side out.</source>
        <translation>Die Datei enthält Merge-Markierungen, also zwei Versionen von etwas. Schließen Sie den Merge ab oder checken Sie eine Seite aus.</translation>
    </message>
    <message>
        <source>A second store starts after byte %1. Split the file, and put the right one in place with “promote”.</source>
        <translation>Nach Byte %1 beginnt ein zweiter Bestand. Teilen Sie die Datei und übernehmen Sie den richtigen mit „promote“.</translation>
    </message>
    <message>
        <source>After the damage it cannot be told where one record ends and the next begins.</source>
        <translation>Hinter dem Schaden ist nicht erkennbar, wo ein Datensatz endet und der nächste beginnt.</translation>
    </message>
    <message>
        <source>The damage borders on its chunks, so some of its text may be missing.</source>
        <translation>Der Schaden grenzt an seine Chunks, daher fehlt womöglich ein Teil seines Texts.</translation>
    </message>
    <message>
        <source>None of its text survives.</source>
        <translation>Von seinem Text ist nichts erhalten.</translation>
    </message>
    <message>
        <source>Nobody can tell what the damaged part held.</source>
        <translation>Was der beschädigte Teil enthielt, lässt sich nicht feststellen.</translation>
    </message>
    <message>
        <source>Also keep the text of the cut chunk</source>
        <translation>Auch den Text des abgeschnittenen Chunks behalten</translation>
    </message>
    <message>
        <source>Keep only whole records</source>
        <translation>Nur vollständige Datensätze behalten</translation>
    </message>
    <message>
        <source>Salvage what is whole</source>
        <translation>Vollständiges retten</translation>
    </message>
    <message>
        <source>No text survives, so the result would only look like a store. Restore a temporary file or a backup, or export the titles.</source>
        <translation>Kein Text ist erhalten, das Ergebnis sähe also nur wie ein Bestand aus. Stellen Sie eine temporäre Datei oder eine Sicherung wieder her oder exportieren Sie die Titel.</translation>
    </message>
    <message>
        <source>Every whole record stays, byte for byte. Documents: %1. Chunks: %2.</source>
        <translation>Jeder vollständige Datensatz bleibt Byte für Byte erhalten. Dokumente: %1. Chunks: %2.</translation>
    </message>
    <message>
        <source>The text of the cut %1 is whole and stays too. If its embedding is not, the next search computes it again.</source>
        <translation>%1 ist abgeschnitten, sein Text ist aber vollständig und bleibt ebenfalls. Ist sein Embedding unvollständig, berechnet die nächste Suche es neu.</translation>
    </message>
    <message>
        <source>The text of the cut %1 stays too, up to the damage. It may have been longer.</source>
        <translation>%1 ist abgeschnitten; sein Text bleibt bis zum Schaden ebenfalls erhalten. Er war womöglich länger.</translation>
    </message>
    <message>
        <source>The “%1” of %2 changes, and the next search embeds it again.</source>
        <translation>Das Feld „%1“ von %2 ändert sich, und die nächste Suche berechnet das Embedding neu.</translation>
    </message>
    <message>
        <source>The “%1” of %2 changes.</source>
        <translation>Das Feld „%1“ von %2 ändert sich.</translation>
    </message>
    <message>
        <source>Convert the file from UTF-16 to UTF-8</source>
        <translation>Datei von UTF-16 in UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Every character stays the same.</source>
        <translation>Jedes Zeichen bleibt gleich.</translation>
    </message>
    <message>
        <source>Strip the byte-order mark</source>
        <translation>Byte-Order-Mark entfernen</translation>
    </message>
    <message>
        <source>Nothing else changes, and older releases can then read the store.</source>
        <translation>Sonst ändert sich nichts, und ältere Versionen können den Bestand dann lesen.</translation>
    </message>
    <message>
        <source>Close the file</source>
        <translation>Schließende Klammer ergänzen</translation>
    </message>
    <message>
        <source>Both lists are whole, so adding the last brace loses nothing.</source>
        <translation>Beide Listen sind vollständig, durch das Ergänzen der letzten Klammer geht also nichts verloren.</translation>
    </message>
    <message>
        <source>Drop what follows the store</source>
        <translation>Daten nach dem Bestand entfernen</translation>
    </message>
    <message>
        <source>The store itself stays byte for byte. The %1 after it go.</source>
        <translation>Der Bestand selbst bleibt Byte für Byte erhalten. Die %1 dahinter entfallen.</translation>
    </message>
    <message>
        <source>Mend the bytes that are not UTF-8</source>
        <translation>Bytes korrigieren, die kein UTF-8 sind</translation>
    </message>
    <message>
        <source>Replace each with “�”</source>
        <translation>Jeweils durch „�“ ersetzen</translation>
    </message>
    <message>
        <source>Read each as a Latin-1 letter</source>
        <translation>Jeweils als Latin-1-Zeichen lesen</translation>
    </message>
    <message>
        <source>Some of those bytes lie in an id or outside the known fields, where a guess could tie a chunk to the wrong document. Correct them with an editor.</source>
        <translation>Einige dieser Bytes liegen in einer ID oder außerhalb der bekannten Felder, wo Raten einen Chunk dem falschen Dokument zuordnen könnte. Korrigieren Sie sie mit einem Editor.</translation>
    </message>
    <message>
        <source>Drop the empty duplicates</source>
        <translation>Leere Duplikate entfernen</translation>
    </message>
    <message>
        <source>Of each repeated member, the one that holds data stays. veryfront then sees what was hidden.</source>
        <translation>Von jedem wiederholten Element bleibt das mit Daten. veryfront sieht dann, was verborgen war.</translation>
    </message>
    <message>
        <source>More than one “%1” holds data. Merge them with an editor before the application saves.</source>
        <translation>Mehr als ein „%1“ enthält Daten. Führen Sie sie mit einem Editor zusammen, bevor die Anwendung speichert.</translation>
    </message>
    <message>
        <source>Drop the empty “uploads”</source>
        <translation>Leere Liste „uploads“ entfernen</translation>
    </message>
    <message>
        <source>Both “uploads” and “documents” hold records. Merge them with an editor before the application saves.</source>
        <translation>Sowohl „uploads“ als auch „documents“ enthalten Datensätze. Führen Sie sie mit einem Editor zusammen, bevor die Anwendung speichert.</translation>
    </message>
    <message numerus="yes">
        <source>veryfront then sees the %n document(s) again.</source>
        <translation>
            <numerusform>veryfront sieht dann wieder %n Dokument.</numerusform>
            <numerusform>veryfront sieht die %n Dokumente dann wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something puts files into the lock directory: a file manager, a sync client or a backup tool.</source>
        <translation>Etwas legt Dateien im Sperrverzeichnis ab: ein Dateimanager, ein Sync-Client oder ein Sicherungsprogramm.</translation>
    </message>
    <message>
        <source>The application is killed while it works, or is a release from 0.1.1190 to 0.1.1225, which on Node cannot remove its lock.</source>
        <translation>Die Anwendung wird bei der Arbeit abgebrochen oder ist eine Version von 0.1.1190 bis 0.1.1225, die ihre Sperre unter Node nicht entfernen kann.</translation>
    </message>
    <message>
        <source>The likely cause is a kill, a full disk or a power cut during a save, which veryfront never syncs.</source>
        <translation>Wahrscheinliche Ursache ist ein Abbruch, ein voller Datenträger oder ein Stromausfall beim Speichern, das veryfront nie mit dem Datenträger synchronisiert.</translation>
    </message>
    <message>
        <source>Two instances of the application probably use different models.</source>
        <translation>Wahrscheinlich verwenden zwei Instanzen der Anwendung verschiedene Modelle.</translation>
    </message>
    <message>
        <source>veryfront does not write this itself. The likely writer is an editor, a script or a merge.</source>
        <translation>veryfront schreibt so etwas nicht selbst. Es stammt wahrscheinlich von einem Editor, einem Skript oder einem Merge.</translation>
    </message>
    <message>
        <source>Another program has taken the store&apos;s lock away</source>
        <translation>Ein anderes Programm hat die Sperre des Bestands an sich genommen</translation>
    </message>
    <message>
        <source>The store&apos;s lock could not be renewed</source>
        <translation>Die Sperre des Bestands konnte nicht erneuert werden</translation>
    </message>
    <message>
        <source>It holds a whole update that was never published. That is kept, and listed among the versions until you purge.</source>
        <translation>Sie enthält eine vollständige, nie veröffentlichte Aktualisierung. Diese bleibt erhalten und steht bei den Versionen, bis Sie sie endgültig löschen.</translation>
    </message>
    <message>
        <source>Clear the stale lock</source>
        <translation>Veraltete Sperre aufheben</translation>
    </message>
    <message>
        <source>Clear the wedged lock</source>
        <translation>Verklemmte Sperre aufheben</translation>
    </message>
    <message>
        <source>It is moved into quarantine with all that it holds. Undo does not bring a lock back.</source>
        <translation>Sie wird samt Inhalt in die Quarantäne verschoben. Rückgängigmachen bringt eine Sperre nicht zurück.</translation>
    </message>
    <message>
        <source>Nothing can be written until the lock is cleared. Choose “%1” as well (%2).</source>
        <translation>Bis die Sperre aufgehoben ist, lässt sich nichts schreiben. Wählen Sie auch „%1“ (%2).</translation>
    </message>
    <message>
        <source>Stop the application first if you can: releases before 0.1.1190 ignore the lock.</source>
        <translation>Beenden Sie möglichst zuerst die Anwendung: Versionen vor 0.1.1190 ignorieren die Sperre.</translation>
    </message>
    <message>
        <source>The first copy of %1 stays.</source>
        <translation>Das erste Exemplar von %1 bleibt.</translation>
    </message>
    <message>
        <source>This record leaves the store, and stays only in the backup: %1</source>
        <translation>Dieser Datensatz verlässt den Bestand und bleibt nur in der Sicherung: %1</translation>
    </message>
    <message>
        <source>Without the field, %1 still has no URL.</source>
        <translation>Auch ohne das Feld hat %1 keine URL.</translation>
    </message>
    <message>
        <source>The “%1” of %2 is dropped.</source>
        <translation>Das Feld „%1“ von %2 wird entfernt.</translation>
    </message>
    <message>
        <source>The “%1” of %2 becomes %3.</source>
        <translation>Das Feld „%1“ von %2 wird zu %3.</translation>
    </message>
    <message>
        <source>The later %1 becomes “%2”.</source>
        <translation>Das spätere Vorkommen von %1 wird zu „%2“.</translation>
    </message>
    <message>
        <source>Two different documents have the id “%1”, and nothing tells which of them its chunks belong to. Remove one with an editor.</source>
        <translation>Zwei verschiedene Dokumente haben die ID „%1“, und nichts verrät, zu welchem die Chunks gehören. Entfernen Sie eines mit einem Editor.</translation>
    </message>
    <message numerus="yes">
        <source>Decide on %n chunk(s) without a document</source>
        <translation>
            <numerusform>Über %n Chunk ohne Dokument entscheiden</numerusform>
            <numerusform>Über %n Chunks ohne Dokument entscheiden</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a placeholder document</source>
        <translation>Platzhalterdokument hinzufügen</translation>
    </message>
    <message>
        <source>Drop the chunks</source>
        <translation>Chunks entfernen</translation>
    </message>
    <message>
        <source>A “Recovered document” gets the id “%1”, so that searches find its chunks again.</source>
        <translation>Ein Dokument „Recovered document“ erhält die ID „%1“, damit Suchen seine Chunks wieder finden.</translation>
    </message>
    <message numerus="yes">
        <source>Renumber the chunks of %n document(s)</source>
        <translation>
            <numerusform>Chunks von %n Dokument neu nummerieren</numerusform>
            <numerusform>Chunks von %n Dokumenten neu nummerieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The chunks of “%1” look like two versions of that document, and numbering them as one would serve both. Remove the old ones with an editor.</source>
        <translation>Die Chunks von „%1“ sehen nach zwei Versionen dieses Dokuments aus; durchgehend nummeriert würden beide geliefert. Entfernen Sie die alten mit einem Editor.</translation>
    </message>
    <message>
        <source>The chunks of “%1” are numbered from 0, in the order in which the file has them.</source>
        <translation>Die Chunks von „%1“ werden ab 0 in der Reihenfolge der Datei nummeriert.</translation>
    </message>
    <message>
        <source>The text stays. The next search embeds it again, which may cost money with a paid model.</source>
        <translation>Der Text bleibt. Die nächste Suche berechnet sein Embedding neu, was bei einem kostenpflichtigen Modell Geld kosten kann.</translation>
    </message>
    <message numerus="yes">
        <source>My model makes %1 dimensions, as in %n chunk(s)</source>
        <translation>
            <numerusform>Mein Modell erzeugt %1 Dimensionen, wie in %n Chunk</numerusform>
            <numerusform>Mein Modell erzeugt %1 Dimensionen, wie in %n Chunks</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the embeddings of other models</source>
        <translation>Embeddings anderer Modelle leeren</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n document(s), to have their files indexed again</source>
        <translation>
            <numerusform>%n Dokument entfernen, damit seine Datei neu indiziert wird</numerusform>
            <numerusform>%n Dokumente entfernen, damit ihre Dateien neu indiziert werden</numerusform>
        </translation>
    </message>
    <message>
        <source>Their source files exist. They come back when the application next indexes its content folder, if they lie in it.</source>
        <translation>Ihre Quelldateien existieren. Sie kehren zurück, sobald die Anwendung ihren Inhaltsordner wieder indiziert, sofern sie darin liegen.</translation>
    </message>
    <message>
        <source>Ids to drop, joined by +</source>
        <translation>Zu entfernende IDs, mit + verbunden</translation>
    </message>
    <message>
        <source>Drop documents until the store fits</source>
        <translation>Dokumente entfernen, bis der Bestand klein genug ist</translation>
    </message>
    <message>
        <source>The store then takes %1 of its 64 MiB.</source>
        <translation>Der Bestand belegt dann %1 seiner 64 MiB.</translation>
    </message>
    <message>
        <source>That is not enough. The suggestion drops the largest documents.</source>
        <translation>Das reicht nicht. Der Vorschlag entfernt die größten Dokumente.</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>Leerraum entfernen</translation>
    </message>
    <message>
        <source>Only the space between values goes, and the store then takes %1.</source>
        <translation>Nur der Leerraum zwischen Werten entfällt, und der Bestand belegt dann %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) come back, each with its chunks and embeddings.</source>
        <translation>
            <numerusform>%n Dokument kehrt samt Chunks und Embeddings zurück.</numerusform>
            <numerusform>%n Dokumente kehren samt Chunks und Embeddings zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide on an update that was never published</source>
        <translation>Über eine nie veröffentlichte Aktualisierung entscheiden</translation>
    </message>
    <message>
        <source>The store stays as it is.</source>
        <translation>Der Bestand bleibt unverändert.</translation>
    </message>
    <message>
        <source>Set aside the half-written %1</source>
        <translation>Halb geschriebene Datei %1 beiseitelegen</translation>
    </message>
    <message>
        <source>It is less than a minute old, so a release that ignores the lock may still be writing it.</source>
        <translation>Die Datei ist weniger als eine Minute alt; vielleicht schreibt eine Version, die die Sperre ignoriert, noch daran.</translation>
    </message>
    <message>
        <source>The store cannot be used, and this file may hold records that it lacks.</source>
        <translation>Der Bestand ist nicht verwendbar, und diese Datei enthält womöglich Datensätze, die ihm fehlen.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>%1, of %2, with %n document(s)</source>
        <translation>
            <numerusform>%1 vom %2, mit %n Dokument</numerusform>
            <numerusform>%1 vom %2, mit %n Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>A kept update</source>
        <translation>Aufbewahrte Aktualisierung</translation>
    </message>
    <message>
        <source>The store file is too large to be backed up. Move it away first.</source>
        <translation>Die Bestandsdatei ist zu groß zum Sichern. Verschieben Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Another repair in this plan already puts a file in the store&apos;s place.</source>
        <translation>Eine andere Reparatur in diesem Plan ersetzt den Bestand bereits durch eine Datei.</translation>
    </message>
    <message>
        <source>veryfront would reject that file too. Open it in Bindery to see why.</source>
        <translation>veryfront würde auch diese Datei ablehnen. Öffnen Sie sie in Bindery, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>It becomes the store, byte for byte. Documents: %1. Chunks: %2.</source>
        <translation>Die Datei wird Byte für Byte zum Bestand. Dokumente: %1. Chunks: %2.</translation>
    </message>
    <message>
        <source>Part of it cannot be read, so it may have held more than is listed.</source>
        <translation>Ein Teil ist unlesbar und enthielt womöglich mehr als aufgeführt.</translation>
    </message>
    <message>
        <source>That is the store file itself.</source>
        <translation>Das ist die Bestandsdatei selbst.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a version of this store. “versions” lists them.</source>
        <translation>„%1“ ist weder eine Datei noch eine Version dieses Bestands. „versions“ listet die Versionen auf.</translation>
    </message>
    <message>
        <source>Put %1 in the store&apos;s place</source>
        <translation>Bestand durch %1 ersetzen</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>The file has more records than Bindery reads, and a repair would lose the rest. Restore a backup.</source>
        <translation>Die Datei hat mehr Datensätze, als Bindery liest, und bei einer Reparatur ginge der Rest verloren. Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The store would still be corrupt, because “%1” is refused.</source>
        <translation>Der Bestand bliebe unbrauchbar, weil „%1“ abgelehnt wird.</translation>
    </message>
    <message>
        <source>The file would still be no store.</source>
        <translation>Die Datei wäre weiterhin kein Bestand.</translation>
    </message>
    <message>
        <source>The store would still be corrupt. Choose this as well: %1.</source>
        <translation>Der Bestand bliebe unbrauchbar. Wählen Sie auch dies: %1.</translation>
    </message>
    <message>
        <source>veryfront would still reject the store.</source>
        <translation>veryfront würde den Bestand weiterhin ablehnen.</translation>
    </message>
    <message>
        <source>Move the empty file aside</source>
        <translation>Leere Datei beiseitelegen</translation>
    </message>
    <message>
        <source>veryfront then starts with an empty store. Look for a backup first.</source>
        <translation>veryfront startet dann mit einem leeren Bestand. Suchen Sie vorher nach einer Sicherung.</translation>
    </message>
    <message numerus="yes">
        <source>Export the titles and sources of %n document(s)</source>
        <translation>
            <numerusform>Titel und Quelle von %n Dokument exportieren</numerusform>
            <numerusform>Titel und Quellen von %n Dokumenten exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>They go into a text file beside the store, which stays as it is.</source>
        <translation>Sie kommen in eine Textdatei neben dem Bestand, der unverändert bleibt.</translation>
    </message>
    <message>
        <source>The preview of the changes shows the rest.</source>
        <translation>Die Vorschau der Änderungen zeigt den Rest.</translation>
    </message>
    <message>
        <source>chunk “%1”</source>
        <translation>Chunk „%1“</translation>
    </message>
    <message>
        <source>document “%1”</source>
        <translation>Dokument „%1“</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>That line may be all that lists “%1”, which does not parse.</source>
        <translation>Diese Zeile ist womöglich der einzige Eintrag für die nicht parsbare Seite „%1“.</translation>
    </message>
    <message>
        <source>Bindery does not recognise the style of these entries. Edit the index yourself.</source>
        <translation>Bindery erkennt den Stil dieser Einträge nicht. Bearbeiten Sie den Index selbst.</translation>
    </message>
    <message>
        <source>No pages were found at all, so this may be a partial checkout. Restore the pages, or empty the index yourself.</source>
        <translation>Es wurden gar keine Seiten gefunden, vielleicht ist dies ein unvollständiger Checkout. Stellen Sie die Seiten wieder her oder leeren Sie den Index selbst.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Keep “%1”, and drop %2.</source>
        <translation>„%1“ behalten und %2 verwerfen.</translation>
    </message>
    <message>
        <source>Remove the identical repeat of “%1”.</source>
        <translation>Identische Wiederholung von „%1“ entfernen.</translation>
    </message>
    <message>
        <source>Spell the offset of “%1” as %2.</source>
        <translation>Zeitversatz von „%1“ als %2 schreiben.</translation>
    </message>
    <message>
        <source>Remove the invisible byte-order mark.</source>
        <translation>Unsichtbare Byte-Order-Mark entfernen.</translation>
    </message>
    <message>
        <source>Keep value number %1</source>
        <translation>Wert Nummer %1 behalten</translation>
    </message>
    <message>
        <source>Keep the first value</source>
        <translation>Ersten Wert behalten</translation>
    </message>
    <message>
        <source>Keep the last value</source>
        <translation>Letzten Wert behalten</translation>
    </message>
    <message>
        <source>Keep as one item</source>
        <translation>Als einen Eintrag behalten</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Bindery would have to guess what was meant, so this is yours to do.</source>
        <translation>Bindery müsste raten, was gemeint war, daher bleibt das Ihnen überlassen.</translation>
    </message>
    <message>
        <source>The page would still not parse afterwards. %1 Correct it in an editor.</source>
        <translation>Die Seite wäre auch danach nicht parsbar. %1 Korrigieren Sie sie in einem Editor.</translation>
    </message>
    <message>
        <source>Sort out the two versions in %1</source>
        <translation>Die beiden Versionen in %1 klären</translation>
    </message>
    <message>
        <source>Only you can tell which version is right. Correct it in an editor.</source>
        <translation>Nur Sie wissen, welche Version stimmt. Korrigieren Sie das in einem Editor.</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 korrigieren</translation>
    </message>
    <message>
        <source>Give %1 a type</source>
        <translation>%1 einen Typ geben</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The page would not parse with that type added. Correct it in an editor.</source>
        <translation>Mit diesem Typ wäre die Seite nicht parsbar. Korrigieren Sie sie in einem Editor.</translation>
    </message>
    <message>
        <source>Once it parses, it would share the id “%1” with “%2”, and pk would drop one of them. Give it another id in an editor.</source>
        <translation>Sobald die Seite parsbar ist, hätte sie dieselbe ID „%1“ wie „%2“, und pk würde eine davon verwerfen. Geben Sie ihr in einem Editor eine andere ID.</translation>
    </message>
    <message>
        <source>The page is a symbolic link, and Bindery never writes through one. Repair the file that it leads to.</source>
        <translation>Die Seite ist eine symbolische Verknüpfung, und durch eine solche schreibt Bindery nie. Reparieren Sie die Datei, zu der sie führt.</translation>
    </message>
    <message>
        <source>%1 An index is rebuilt only from a complete scan, so correct that first.</source>
        <translation>%1 Ein Index wird nur nach einer vollständigen Prüfung neu aufgebaut, beheben Sie das also zuerst.</translation>
    </message>
    <message>
        <source>Two pages share the id “%1”, and the index can list only one. Give one of them another id first.</source>
        <translation>Zwei Seiten haben die ID „%1“, und der Index kann nur eine aufführen. Geben Sie zuerst einer davon eine andere ID.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n page(s).</source>
        <translation>
            <numerusform>%n Seite hinzufügen.</numerusform>
            <numerusform>%n Seiten hinzufügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n line(s).</source>
        <translation>
            <numerusform>%n Zeile aktualisieren.</numerusform>
            <numerusform>%n Zeilen aktualisieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n line(s) for pages that do not exist.</source>
        <translation>
            <numerusform>%n Zeile für eine nicht vorhandene Seite entfernen.</numerusform>
            <numerusform>%n Zeilen für nicht vorhandene Seiten entfernen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n repeated line(s).</source>
        <translation>
            <numerusform>%n wiederholte Zeile entfernen.</numerusform>
            <numerusform>%n wiederholte Zeilen entfernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the entries out as pk does.</source>
        <translation>Einträge wie pk anordnen.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lines of the %n page(s) that do not parse.</source>
        <translation>
            <numerusform>Die Zeile von %n nicht parsbaren Seite behalten.</numerusform>
            <numerusform>Die Zeilen der %n nicht parsbaren Seiten behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” stays unlisted: it does not parse, and has no line to keep.</source>
        <translation>„%1“ bleibt ohne Eintrag: Die Seite ist nicht parsbar und hat keine Zeile, die sich behalten ließe.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more page(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Seite.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop line %1, which pk did not write: “%2”</source>
        <translation>Zeile %1 entfernen, die nicht von pk stammt: „%2“</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n more such line(s).</source>
        <translation>
            <numerusform>%n weitere solche Zeile entfernen.</numerusform>
            <numerusform>%n weitere solche Zeilen entfernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild the index</source>
        <translation>Index neu aufbauen</translation>
    </message>
    <message>
        <source>A pk 1.8 will undo this the next time it writes to the store.</source>
        <translation>Ein pk 1.8 macht dies rückgängig, sobald es wieder in den Bestand schreibt.</translation>
    </message>
    <message>
        <source>Nobody can tell which pages the store lacks. %1</source>
        <translation>Welche Seiten dem Bestand fehlen, lässt sich nicht feststellen. %1</translation>
    </message>
    <message>
        <source>It is not the path of a page of this store</source>
        <translation>Es ist nicht der Pfad einer Seite dieses Bestands</translation>
    </message>
    <message>
        <source>Some of its frontmatter would change or go.</source>
        <translation>Ein Teil des Frontmatters würde sich ändern oder entfallen.</translation>
    </message>
    <message>
        <source>“%1” does not parse in that version.</source>
        <translation>„%1“ ist in jener Version nicht parsbar.</translation>
    </message>
    <message>
        <source>A snapshot has the text and the fields of a page, so its frontmatter is written anew.</source>
        <translation>Ein Snapshot enthält Text und Felder einer Seite, daher wird ihr Frontmatter neu geschrieben.</translation>
    </message>
    <message>
        <source>Each page comes back byte for byte.</source>
        <translation>Jede Seite kehrt Byte für Byte zurück.</translation>
    </message>
    <message>
        <source>Point agents at a valid snapshot</source>
        <translation>Agenten auf einen gültigen Snapshot verweisen</translation>
    </message>
    <message>
        <source>%1 Until it can be, no snapshot is known to match the pages.</source>
        <translation>%1 Bis das möglich ist, ist von keinem Snapshot bekannt, dass er zu den Seiten passt.</translation>
    </message>
    <message>
        <source>No valid snapshot matches the pages. Run “pk snapshot” to publish one.</source>
        <translation>Kein gültiger Snapshot passt zu den Seiten. Veröffentlichen Sie einen mit „pk snapshot“.</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>Snapshot %1</translation>
    </message>
    <message>
        <source>Snapshot %1 is whole, and its ids, titles and bodies match the pages.</source>
        <translation>Snapshot %1 ist vollständig, und seine IDs, Titel und Texte passen zu den Seiten.</translation>
    </message>
    <message>
        <source>Set aside the damaged snapshot %1</source>
        <translation>Beschädigten Snapshot %1 beiseitelegen</translation>
    </message>
    <message>
        <source>Set aside the old snapshot %1</source>
        <translation>Alten Snapshot %1 beiseitelegen</translation>
    </message>
    <message>
        <source>pk cannot load it. Afterwards, run “pk snapshot” to publish a whole one.</source>
        <translation>pk kann ihn nicht laden. Veröffentlichen Sie danach mit „pk snapshot“ einen vollständigen.</translation>
    </message>
    <message>
        <source>It holds nothing that the pages do not.</source>
        <translation>Er enthält nichts, was nicht auch in den Seiten steht.</translation>
    </message>
    <message>
        <source>It may hold the only copy of earlier text of your pages.</source>
        <translation>Er enthält womöglich die einzige Kopie früherer Texte Ihrer Seiten.</translation>
    </message>
    <message>
        <source>%1 Until it can be, this snapshot may hold its only good copy.</source>
        <translation>%1 Bis das möglich ist, enthält dieser Snapshot womöglich die einzige intakte Kopie.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</source>
        <translation>
            <numerusform>Er enthält %n Seite, die im Wiki fehlt oder unlesbar ist: „%1“. Stellen Sie sie zuerst wieder her oder korrigieren Sie sie.</numerusform>
            <numerusform>Er enthält %n Seiten, die im Wiki fehlen oder unlesbar sind, etwa „%1“. Stellen Sie diese zuerst wieder her oder korrigieren Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside a leftover copy of %1</source>
        <translation>Übrig gebliebene Kopie von %1 beiseitelegen</translation>
    </message>
    <message>
        <source>Process %1 is still running, and may be writing it.</source>
        <translation>Prozess %1 läuft noch und schreibt vielleicht daran.</translation>
    </message>
    <message>
        <source>The real log is missing or shorter, so this may be the only copy of its history. Compare the two, and keep the right one as log.md.</source>
        <translation>Das eigentliche Protokoll fehlt oder ist kürzer, daher ist dies womöglich die einzige Kopie seines Verlaufs. Vergleichen Sie beide und behalten Sie das richtige als log.md.</translation>
    </message>
    <message>
        <source>It may be a finished update that never took the real file&apos;s place.</source>
        <translation>Es ist womöglich eine fertige Aktualisierung, die die eigentliche Datei nie ersetzt hat.</translation>
    </message>
    <message>
        <source>It is a fragment or a duplicate, and nothing reads it.</source>
        <translation>Es ist ein Bruchstück oder ein Duplikat, und nichts liest es.</translation>
    </message>
    <message>
        <source>Bindery takes pk&apos;s lock, and the empty file %1 stays afterwards, as it does with pk.</source>
        <translation>Bindery setzt die Sperre von pk, und wie bei pk bleibt die leere Datei %1 danach bestehen.</translation>
    </message>
    <message>
        <source>Agents see repaired pages only after you run “pk snapshot”.</source>
        <translation>Agenten sehen reparierte Seiten erst, nachdem Sie „pk snapshot“ ausgeführt haben.</translation>
    </message>
    <message>
        <source>The likely writer is git, merging both sides of the file.</source>
        <translation>Das stammt wahrscheinlich von git, das beide Seiten der Datei zusammengeführt hat.</translation>
    </message>
    <message>
        <source>The likely writer is an editor that saves “UTF-8 with BOM”.</source>
        <translation>Das stammt wahrscheinlich von einem Editor, der „UTF-8 mit BOM“ speichert.</translation>
    </message>
    <message>
        <source>The likely writer is an editor, an agent or a checkout that brought the old text back.</source>
        <translation>Das stammt wahrscheinlich von einem Editor, einem Agenten oder einem Checkout, der den alten Text zurückgebracht hat.</translation>
    </message>
    <message>
        <source>The likely writer is a pk that was stopped in mid-write, or a checkout.</source>
        <translation>Das stammt wahrscheinlich von einem pk, das mitten im Schreiben beendet wurde, oder von einem Checkout.</translation>
    </message>
    <message>
        <source>The likely writer is the tool that generates this index.</source>
        <translation>Das stammt wahrscheinlich von dem Werkzeug, das diesen Index erzeugt.</translation>
    </message>
    <message>
        <source>The likely writer is an editor, a checkout, or an older pk that was stopped in mid-write.</source>
        <translation>Das stammt wahrscheinlich von einem Editor, einem Checkout oder einem älteren pk, das mitten im Schreiben beendet wurde.</translation>
    </message>
    <message>
        <source>The likely writer is a pk 1.9 from before the index lock, or a checkout.</source>
        <translation>Das stammt wahrscheinlich von einem pk 1.9 aus der Zeit vor der Indexsperre oder von einem Checkout.</translation>
    </message>
    <message>
        <source>The likely writer is a pk 1.8, because the index has lost its version block.</source>
        <translation>Das stammt wahrscheinlich von einem pk 1.8, denn der Index hat seinen Versionsblock verloren.</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>It cannot be compared. %1.</source>
        <translation>Ein Vergleich ist nicht möglich. %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Der Eintrag ist leer.</translation>
    </message>
    <message>
        <source>Restore Th&amp;is…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Unified</source>
        <translation>&amp;Einspaltig</translation>
    </message>
    <message>
        <source>Bindery can keep a copy of each store as you open it, up to %1, and warn you when something has vanished since.</source>
        <translation>Bindery kann beim Öffnen eine Kopie jedes Bestands (bis %1) aufbewahren und Sie warnen, wenn seither etwas verschwunden ist.</translation>
    </message>
    <message>
        <source>Keep Checkpoints</source>
        <translation>Prüfpunkte anlegen</translation>
    </message>
    <message>
        <source>Taking a checkpoint…</source>
        <translation>Prüfpunkt wird angelegt…</translation>
    </message>
    <message>
        <source>No checkpoint was taken. %1.</source>
        <translation>Es wurde kein Prüfpunkt angelegt. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Took checkpoint %1, of %n item(s).</source>
        <translation>
            <numerusform>Prüfpunkt %1 mit %n Eintrag angelegt.</numerusform>
            <numerusform>Prüfpunkt %1 mit %n Einträgen angelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>%1 vergessen</translation>
    </message>
    <message>
        <source>Erase the Copies</source>
        <translation>Kopien löschen</translation>
    </message>
    <message>
        <source>Not everything was erased. %1.</source>
        <translation>Nicht alles wurde gelöscht. %1.</translation>
    </message>
    <message>
        <source>&amp;Save Report…</source>
        <translation>Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>Restore What Is &amp;Missing…</source>
        <translation>&amp;Fehlendes zurückholen…</translation>
    </message>
    <message>
        <source>Make That Version &amp;Live…</source>
        <translation>Version a&amp;ktivieren…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by title or path</source>
        <translation>Nach Titel oder Pfad filtern</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Take &amp;Checkpoint</source>
        <translation>&amp;Prüfpunkt anlegen</translation>
    </message>
    <message>
        <source>Also on o&amp;pening</source>
        <translation>Auch bei&amp;m Öffnen</translation>
    </message>
    <message>
        <source>No earlier version yet</source>
        <translation>Noch keine frühere Version</translation>
    </message>
    <message>
        <source>Take a checkpoint now, and after the next run this page shows what that run did. You can also choose a copy of the store above.</source>
        <translation>Legen Sie jetzt einen Prüfpunkt an, dann zeigt diese Seite nach dem nächsten Lauf, was er bewirkt hat. Sie können oben auch eine Kopie des Bestands wählen.</translation>
    </message>
    <message>
        <source>The same version twice</source>
        <translation>Zweimal dieselbe Version</translation>
    </message>
    <message>
        <source>Choose another one on either side.</source>
        <translation>Wählen Sie auf einer Seite eine andere.</translation>
    </message>
    <message>
        <source>These two cannot be compared</source>
        <translation>Diese beiden lassen sich nicht vergleichen</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Leave out &amp;paths</source>
        <translation>&amp;Pfade weglassen</translation>
    </message>
    <message>
        <source>Leave out my &amp;text, titles included</source>
        <translation>Meinen &amp;Text samt Titeln weglassen</translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Dateityp</translation>
    </message>
    <message>
        <source>A web page that needs no other file</source>
        <translation>Eigenständige Webseite</translation>
    </message>
    <message>
        <source>JSON, for programs</source>
        <translation>JSON, für Programme</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>The report was not saved. %1.</source>
        <translation>Der Bericht wurde nicht gespeichert. %1.</translation>
    </message>
    <message>
        <source>Unchanged: %1</source>
        <translation>Unverändert: %1</translation>
    </message>
    <message>
        <source>Choose a version</source>
        <translation>Version wählen</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>Frühere Version</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>Spätere Version</translation>
    </message>
    <message>
        <source>Swap the two versions</source>
        <translation>Versionen tauschen</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>B&amp;is</translation>
    </message>
    <message>
        <source>The store as it is now</source>
        <translation>Jetziger Stand</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>… (the line is %1 long)</source>
        <translation>… (die Zeile ist %1 lang)</translation>
    </message>
    <message numerus="yes">
        <source>%n more changed line(s) are not shown.</source>
        <translation>
            <numerusform>%n weitere geänderte Zeile wird nicht angezeigt.</numerusform>
            <numerusform>%n weitere geänderte Zeilen werden nicht angezeigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile anzeigen</numerusform>
            <numerusform>%n unveränderte Zeilen anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>Purged</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Undo This Repair…</source>
        <translation>Rückgängig machen…</translation>
    </message>
    <message>
        <source>Bindery has not changed this store. Each repair will be listed here, ready to be undone.</source>
        <translation>Bindery hat diesen Bestand nicht geändert. Jede Reparatur erscheint hier und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Backups will be kept in %1.</source>
        <translation>Sicherungen werden in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Purge %1…</source>
        <translation>%1 endgültig löschen…</translation>
    </message>
    <message>
        <source>A repair takes every lock that the store has, reads the store again, and lets go after its last write.</source>
        <translation>Eine Reparatur setzt alle Sperren des Bestands, liest ihn erneut und gibt sie nach dem letzten Schreibvorgang frei.</translation>
    </message>
    <message>
        <source>Bindery never overrides a lock that is held. Let the other program finish, or stop it, then rescan.</source>
        <translation>Bindery übergeht nie eine gehaltene Sperre. Warten Sie das andere Programm ab oder beenden Sie es und prüfen Sie dann neu.</translation>
    </message>
    <message>
        <source>Nothing can be written until the lock is cleared. That moves it into quarantine, with whatever it holds.</source>
        <translation>Bis die Sperre aufgehoben ist, lässt sich nichts schreiben. Dabei wird sie samt Inhalt in die Quarantäne verschoben.</translation>
    </message>
    <message>
        <source>Repairs wait until you state that the program which owns this store is stopped.</source>
        <translation>Reparaturen warten, bis Sie bestätigen, dass das zugehörige Programm beendet ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the future</source>
        <translation>%1 in der Zukunft</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Parts of the lock</source>
        <translation>Teile der Sperre</translation>
    </message>
    <message>
        <source>What it means for a repair</source>
        <translation>Folgen für eine Reparatur</translation>
    </message>
    <message>
        <source>Clear the Lock…</source>
        <translation>Sperre aufheben…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Neu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>If it has stopped, it counts as gone in %n second(s).</source>
        <translation>
            <numerusform>Falls es beendet wurde, gilt es in %n Sekunde als nicht mehr aktiv.</numerusform>
            <numerusform>Falls es beendet wurde, gilt es in %n Sekunden als nicht mehr aktiv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The wait is over. Rescan to see whether it has stayed quiet.</source>
        <translation>Die Wartezeit ist um. Prüfen Sie neu, ob es ruhig geblieben ist.</translation>
    </message>
    <message>
        <source>How to stop it</source>
        <translation>So beenden Sie es</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Inspect and repair knowledge bases. bindery-cli does the same without a window.</source>
        <translation>Wissensdatenbanken prüfen und reparieren. bindery-cli tut dasselbe ohne Fenster.</translation>
    </message>
    <message>
        <source>A store, a file in one, or the project folder that holds one.</source>
        <translation>Ein Datenbestand, eine Datei darin oder der Projektordner, der einen enthält.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>What Repair will do</source>
        <translation>Was die Reparatur tut</translation>
    </message>
    <message>
        <source>With one click, losing nothing:</source>
        <translation>Mit einem Klick, ohne Verlust:</translation>
    </message>
    <message>
        <source>Only if you choose to:</source>
        <translation>Nur auf Ihren Wunsch:</translation>
    </message>
    <message>
        <source>Nothing. There is no need.</source>
        <translation>Nichts. Es ist nichts nötig.</translation>
    </message>
    <message>
        <source>Nothing. The Problems page says what to do about each problem.</source>
        <translation>Nichts. Die Seite „Probleme“ sagt, was jeweils zu tun ist.</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>Leads nowhere</source>
        <translation>Führt ins Leere</translation>
    </message>
    <message>
        <source>Outside the store</source>
        <translation>Außerhalb des Bestands</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Surviving copies</source>
        <translation>Erhaltene Kopien</translation>
    </message>
    <message>
        <source>There are no fields that could be read.</source>
        <translation>Es gibt keine lesbaren Felder.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Surviving Copies</source>
        <translation>Erhaltene Kopien</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Links out</source>
        <translation>Ausgehende Links</translation>
    </message>
    <message>
        <source>Links in</source>
        <translation>Eingehende Links</translation>
    </message>
    <message>
        <source>Bindery does not open “%1”.</source>
        <translation>Bindery öffnet „%1“ nicht.</translation>
    </message>
    <message>
        <source>This link leaves the store for “%1”.</source>
        <translation>Dieser Link führt aus dem Bestand hinaus zu „%1“.</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Export as JSON Lines</source>
        <translation>Als JSON Lines exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1.</source>
        <translation>Nichts wurde exportiert. %1.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Sort by group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Problems first</source>
        <translation>Probleme zuerst</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Alle Schlagwörter</translation>
    </message>
    <message>
        <source>Nothing has been read yet.</source>
        <translation>Noch nichts gelesen.</translation>
    </message>
    <message>
        <source>This store holds nothing yet.</source>
        <translation>Dieser Bestand enthält noch nichts.</translation>
    </message>
    <message>
        <source>There is no text to show.</source>
        <translation>Es gibt keinen Text zum Anzeigen.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Go to Title</source>
        <translation>Gehe zu Titel</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>The store is still being checked.</source>
        <translation>Der Bestand wird noch geprüft.</translation>
    </message>
    <message>
        <source>List Them</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>Compare and Restore</source>
        <translation>Vergleichen und wiederherstellen</translation>
    </message>
    <message>
        <source>Safe: it loses nothing that you wrote.</source>
        <translation>Sicher: Nichts, was Sie geschrieben haben, geht verloren.</translation>
    </message>
    <message>
        <source>Your choice: it drops or adds something, and runs only if you tick it.</source>
        <translation>Ihre Entscheidung: Dies entfernt oder ergänzt etwas und läuft nur, wenn Sie es ankreuzen.</translation>
    </message>
    <message>
        <source>Bindery does not do this now.</source>
        <translation>Bindery tut dies jetzt nicht.</translation>
    </message>
    <message>
        <source>I &amp;accept this loss</source>
        <translation>Ich akzeptiere diesen &amp;Verlust</translation>
    </message>
    <message>
        <source>The program that owns this store is sto&amp;pped</source>
        <translation>Das zugehörige &amp;Programm ist beendet</translation>
    </message>
    <message>
        <source>Set the unused files a&amp;side. Undo brings them back, and the space is freed when you purge.</source>
        <translation>&amp;Ungenutzte Dateien beiseitelegen. „Rückgängig“ holt sie zurück; Platz wird erst beim endgültigen Löschen frei.</translation>
    </message>
    <message>
        <source>&amp;Free the space now. Deleting them cannot be undone.</source>
        <translation>Platz jetzt &amp;freigeben. Das Löschen lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message numerus="yes">
        <source>This loses %n item(s), such as “%1”. %2</source>
        <translation>
            <numerusform>Dabei geht %n Eintrag verloren: „%1“. %2</numerusform>
            <numerusform>Dabei gehen %n Einträge verloren, etwa „%1“. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted item(s) would come back into the index.</source>
        <translation>
            <numerusform>%n gelöschter Eintrag käme in den Index zurück.</numerusform>
            <numerusform>%n gelöschte Einträge kämen in den Index zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every file that changes is backed up first, and Undo puts it back.</source>
        <translation>Jede geänderte Datei wird vorher gesichert, und „Rückgängig“ stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>Nothing to Repair</source>
        <translation>Nichts zu reparieren</translation>
    </message>
    <message>
        <source>Settle the interrupted repair</source>
        <translation>Unterbrochene Reparatur bereinigen</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>&amp;Option:</source>
        <translation>&amp;Option:</translation>
    </message>
    <message>
        <source>&amp;Make Live</source>
        <translation>A&amp;ktivieren</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Nothing Is Ticked</source>
        <translation>Nichts angekreuzt</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>%1 &amp;löschen</translation>
    </message>
    <message>
        <source>Se&amp;t Aside %1</source>
        <translation>%1 &amp;beiseitelegen</translation>
    </message>
    <message>
        <source>&amp;Repair and Delete %1</source>
        <translation>&amp;Reparieren und %1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n Problem(s)</source>
        <translation>
            <numerusform>%n Problem &amp;reparieren</numerusform>
            <numerusform>%n Probleme &amp;reparieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Repair %1</source>
        <translation>Reparatur %1 rückgängig machen</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n File(s)</source>
        <translation>
            <numerusform>%n Datei wiederherstellen</numerusform>
            <numerusform>%n Dateien wiederherstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>This deletes every backup and set-aside file of this store for good. No past repair can be undone afterwards.</source>
        <translation>Dies löscht alle Sicherungen und beiseitegelegten Dateien dieses Bestands endgültig. Danach lässt sich keine frühere Reparatur mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The program that owns this store is &amp;stopped</source>
        <translation>Das zugehörige &amp;Programm ist beendet</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>From generation %1 (%2):</source>
        <translation>Aus Generation %1 (%2):</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search titles and text</source>
        <translation>Titel und Text durchsuchen</translation>
    </message>
    <message>
        <source>Indexing the store. You can type meanwhile.</source>
        <translation>Der Bestand wird indiziert. Sie können schon tippen.</translation>
    </message>
    <message>
        <source>The store cannot be searched. %1.</source>
        <translation>Der Bestand lässt sich nicht durchsuchen. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s).</source>
        <translation>
            <numerusform>%n Ergebnis.</numerusform>
            <numerusform>%n Ergebnisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best %1 results.</source>
        <translation>Die %1 besten Ergebnisse.</translation>
    </message>
    <message>
        <source>Reclaim %1…</source>
        <translation>%1 freigeben…</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n Problem(s)…</source>
        <translation>
            <numerusform>%n Problem reparieren…</numerusform>
            <numerusform>%n Probleme reparieren…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n Choice(s)…</source>
        <translation>
            <numerusform>%n Entscheidung treffen…</numerusform>
            <numerusform>%n Entscheidungen treffen…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Try a Damaged &amp;Sample</source>
        <translation>Beschädigtes Bei&amp;spiel ausprobieren</translation>
    </message>
    <message>
        <source>Resca&amp;n</source>
        <translation>&amp;Neu prüfen</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>Save Re&amp;port…</source>
        <translation>Be&amp;richt speichern…</translation>
    </message>
    <message>
        <source>Take Chec&amp;kpoint</source>
        <translation>&amp;Prüfpunkt anlegen</translation>
    </message>
    <message>
        <source>&amp;Take Checkpoints on Opening</source>
        <translation>Prüfpunkte beim Öffnen &amp;anlegen</translation>
    </message>
    <message>
        <source>&amp;Forget This Store…</source>
        <translation>Diesen Bestand &amp;vergessen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Übers&amp;icht</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Seiten</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Storage</source>
        <translation>Spei&amp;cher</translation>
    </message>
    <message>
        <source>&amp;Locks</source>
        <translation>Spe&amp;rren</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>S&amp;earch</source>
        <translation>S&amp;uche</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ver&amp;lauf</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tabellen</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>&amp;Go to Title…</source>
        <translation>&amp;Gehe zu Titel…</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>Vor&amp;wärts</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Erscheinungs&amp;bild</translation>
    </message>
    <message>
        <source>Follow the &amp;Desktop</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparatur</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>&amp;Reparieren…</translation>
    </message>
    <message>
        <source>&amp;Undo Last Repair…</source>
        <translation>&amp;Letzte Reparatur rückgängig machen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Bindery</source>
        <translation>Ü&amp;ber Bindery</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No Repair on Offer</source>
        <translation>Keine Reparatur verfügbar</translation>
    </message>
    <message>
        <source>Shows every change first. Nothing is written until you confirm.</source>
        <translation>Zeigt zuerst jede Änderung. Geschrieben wird erst, wenn Sie bestätigen.</translation>
    </message>
    <message>
        <source>The Problems page says what to do about each problem.</source>
        <translation>Die Seite „Probleme“ sagt, was jeweils zu tun ist.</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Zum Öffnen ablegen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>About Bindery</source>
        <translation>Über Bindery</translation>
    </message>
    <message>
        <source>The store has changed on disk since this scan.</source>
        <translation>Der Bestand wurde seit dieser Prüfung auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Open a Store or a Project Folder</source>
        <translation>Datenbestand oder Projektordner öffnen</translation>
    </message>
    <message>
        <source>Choose a Store</source>
        <translation>Bestand wählen</translation>
    </message>
    <message>
        <source>This folder holds several stores:</source>
        <translation>Dieser Ordner enthält mehrere Bestände:</translation>
    </message>
    <message>
        <source>Bindery will close as soon as it has finished changing the store.</source>
        <translation>Bindery wird beendet, sobald die Änderungen am Bestand abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Open a wiki, a folder of Markdown notes, a memory store, a RAG index or a project with a code index.</source>
        <translation>Öffnen Sie ein Wiki, einen Ordner mit Markdown-Notizen, einen Erinnerungsspeicher, einen RAG-Index oder ein Projekt mit Code-Index.</translation>
    </message>
    <message>
        <source>The sample could not be written. %1.</source>
        <translation>Das Beispiel konnte nicht geschrieben werden. %1.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>See what is wrong with a knowledge base, and repair it without making it worse.</source>
        <translation>Sehen Sie, was mit einer Wissensdatenbank nicht stimmt, und reparieren Sie sie, ohne es zu verschlimmern.</translation>
    </message>
    <message>
        <source>Open a Store…</source>
        <translation>Datenbestand öffnen…</translation>
    </message>
    <message>
        <source>Try a Damaged Sample</source>
        <translation>Beschädigtes Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Or drop a wiki, a Markdown folder, a memory store, a RAG index or a code index here. Looking changes nothing.</source>
        <translation>Oder ziehen Sie ein Wiki, einen Markdown-Ordner, einen Erinnerungsspeicher, einen RAG-Index oder einen Code-Index hierher. Ansehen ändert nichts.</translation>
    </message>
    <message>
        <source>Recent stores</source>
        <translation>Zuletzt geöffnete Bestände</translation>
    </message>
    <message>
        <source>The stores that you open will be listed here.</source>
        <translation>Hier erscheinen die Bestände, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
    <message>
        <source>Size map</source>
        <translation>Größenkarte</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %n file(s)</source>
        <translation>
            <numerusform>%1: %2 in %n Datei</numerusform>
            <numerusform>%1: %2 in %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Generations and other files</source>
        <translation>Generationen und andere Dateien</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Ansehen…</translation>
    </message>
    <message>
        <source>Make Live…</source>
        <translation>Aktivieren…</translation>
    </message>
    <message>
        <source>There are no files to show.</source>
        <translation>Es gibt keine Dateien zum Anzeigen.</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Nothing to Reclaim</source>
        <translation>Nichts freizugeben</translation>
    </message>
    <message>
        <source>This is the generation that the store&apos;s own program loads.</source>
        <translation>Diese Generation lädt das zugehörige Programm.</translation>
    </message>
    <message>
        <source>Nothing refers to this generation any more.</source>
        <translation>Auf diese Generation verweist nichts mehr.</translation>
    </message>
    <message>
        <source>This generation is newer than the live one, so it is never reclaimed unasked.</source>
        <translation>Diese Generation ist neuer als die aktive und wird daher nie ungefragt freigegeben.</translation>
    </message>
    <message>
        <source>The store&apos;s own program keeps this generation to fall back on.</source>
        <translation>Das zugehörige Programm behält diese Generation als Reserve.</translation>
    </message>
    <message>
        <source>Nothing proves that this generation is unused, so it stays.</source>
        <translation>Nichts belegt, dass diese Generation ungenutzt ist, daher bleibt sie.</translation>
    </message>
    <message>
        <source>What you and your agents wrote. Reclaiming never touches it.</source>
        <translation>Was Sie und Ihre Agenten geschrieben haben. Das Freigeben rührt es nie an.</translation>
    </message>
    <message>
        <source>Part of the index that is in use.</source>
        <translation>Teil des verwendeten Index.</translation>
    </message>
    <message>
        <source>Nothing reads it, and it can be reclaimed.</source>
        <translation>Nichts liest dies, und es kann freigegeben werden.</translation>
    </message>
    <message>
        <source>Nothing reads it, but it is not removed unasked.</source>
        <translation>Nichts liest dies, aber es wird nicht ungefragt entfernt.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Leftover</source>
        <translation>Überrest</translation>
    </message>
    <message>
        <source>Verifying the live index. Until then nothing counts as reclaimable.</source>
        <translation>Der aktive Index wird überprüft. Bis dahin gilt nichts als freigebbar.</translation>
    </message>
    <message>
        <source>The scan was cancelled, so nothing counts as reclaimable.</source>
        <translation>Die Prüfung wurde abgebrochen, daher gilt nichts als freigebbar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) is proven to be unused.</source>
        <translation>
            <numerusform>%1 in %n Datei sind nachweislich ungenutzt.</numerusform>
            <numerusform>%1 in %n Dateien sind nachweislich ungenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is held back. Select it to see why.</source>
        <translation>%1 werden zurückgehalten. Wählen Sie sie aus, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>All of it is in use.</source>
        <translation>Alles wird verwendet.</translation>
    </message>
    <message>
        <source>Timeline of generations</source>
        <translation>Zeitleiste der Generationen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Counting the rows…</source>
        <translation>Zeilen werden gezählt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), read-only</source>
        <translation>
            <numerusform>%Ln Zeile, schreibgeschützt</numerusform>
            <numerusform>%Ln Zeilen, schreibgeschützt</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the distance metric of vectors</comment>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a remark</comment>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Searching folders: %1</source>
        <translation>Ordner werden durchsucht: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date pattern</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>date pattern</comment>
        <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>date pattern</comment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <comment>date pattern</comment>
        <translation>d. MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>Pages</source>
        <comment>of a database file</comment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>“%1” takes one folder, or none.</source>
        <translation>„%1“ erwartet einen Ordner oder keinen.</translation>
    </message>
    <message>
        <source>%1 reclaimable</source>
        <translation>%1 freigebbar</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>„%1“ ist kein Ordner.</translation>
    </message>
    <message>
        <source>No store is in the usual places. To search a folder: bindery-cli discover FOLDER</source>
        <translation>An den üblichen Orten liegt kein Bestand. So durchsuchen Sie einen Ordner: bindery-cli discover FOLDER</translation>
    </message>
    <message>
        <source>No store was found below “%1”.</source>
        <translation>Unter „%1“ wurde kein Bestand gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s).</source>
        <translation>
            <numerusform>%n Bestand gefunden.</numerusform>
            <numerusform>%n Bestände gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s), with %1 to reclaim.</source>
        <translation>
            <numerusform>%n Bestand gefunden; %1 lassen sich freigeben.</numerusform>
            <numerusform>%n Bestände gefunden; %1 lassen sich freigeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) could not be searched.</source>
        <translation>
            <numerusform>%n Ordner konnte nicht durchsucht werden.</numerusform>
            <numerusform>%n Ordner konnten nicht durchsucht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped, so this list may be incomplete.</source>
        <translation>Die Suche wurde angehalten, daher ist diese Liste womöglich unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln problem(s)</source>
        <translation>
            <numerusform>%1: %Ln Problem</numerusform>
            <numerusform>%1: %Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Meldung kopieren</translation>
    </message>
    <message>
        <source>Open a Sing&amp;le File…</source>
        <translation>Einze&amp;lne Datei öffnen…</translation>
    </message>
    <message>
        <source>Search a Fol&amp;der for Stores…</source>
        <translation>&amp;Ordner nach Beständen durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Open Containing Folder</source>
        <translation>Enthaltenden &amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>La&amp;yout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Next Problem or Change</source>
        <translation>&amp;Nächstes Problem oder nächste Änderung</translation>
    </message>
    <message>
        <source>&amp;Previous Problem or Change</source>
        <translation>&amp;Voriges Problem oder vorige Änderung</translation>
    </message>
    <message>
        <source>Open an Index File or a Page</source>
        <translation>Indexdatei oder Seite öffnen</translation>
    </message>
    <message>
        <source>Search a Folder for Stores</source>
        <translation>Ordner nach Beständen durchsuchen</translation>
    </message>
    <message>
        <source>Bindery %1

Inspects and repairs knowledge bases. Looking changes nothing, and every repair is shown first and can be undone.

Free software under the MIT licence. The German and Chinese texts are machine-translated.</source>
        <translation>Bindery %1

Prüft und repariert Wissensdatenbanken. Ansehen ändert nichts, und jede Reparatur wird vorher gezeigt und lässt sich rückgängig machen.

Freie Software unter der MIT-Lizenz. Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>These stores will not be remembered. %1.</source>
        <translation>Diese Bestände werden nicht vorgemerkt. %1.</translation>
    </message>
    <message>
        <source>Back to the Usual Places</source>
        <translation>Zu den üblichen Orten</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Stores that were found</source>
        <translation>Gefundene Bestände</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Search a Folder…</source>
        <translation>Ordner durchsuchen…</translation>
    </message>
    <message>
        <source>Stores on this computer</source>
        <translation>Bestände auf diesem Rechner</translation>
    </message>
    <message>
        <source>Stores below %1</source>
        <translation>Bestände unter %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No store is in the usual places. Search the folder that holds your projects.</source>
        <translation>An den üblichen Orten liegt kein Bestand. Durchsuchen Sie den Ordner mit Ihren Projekten.</translation>
    </message>
    <message>
        <source>No store was found here. A plain folder of Markdown files is not listed, but you can open it.</source>
        <translation>Hier wurde kein Bestand gefunden. Ein einfacher Ordner mit Markdown-Dateien wird nicht aufgeführt, lässt sich aber öffnen.</translation>
    </message>
    <message>
        <source>The search was stopped before it found a store.</source>
        <translation>Die Suche wurde angehalten, bevor sie einen Bestand fand.</translation>
    </message>
    <message>
        <source>Checking store %1 of %2</source>
        <translation>Bestand %1 von %2 wird geprüft</translation>
    </message>
    <message>
        <source>It has not been checked. Open it to do so now.</source>
        <translation>Er wurde nicht geprüft. Öffnen Sie ihn, um das jetzt zu tun.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>what a file&apos;s disk space is used for</comment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>Mit Warnungen</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>So&amp;rt By</source>
        <translation>Sortieren &amp;nach</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Absteigend</translation>
    </message>
    <message>
        <source>their rows have a form that Bindery does not know</source>
        <translation>ihre Zeilen haben eine Form, die Bindery nicht kennt</translation>
    </message>
    <message>
        <source>%1 is an engine whose configuration %2 was made for this store.</source>
        <translation>%1 ist eine Engine, deren Konfiguration %2 für diesen Bestand erstellt wurde.</translation>
    </message>
    <message>
        <source>Before agentmemory starts, restore the file from a backup, or keep the rows that are whole.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her oder behalten Sie die vollständigen Zeilen, bevor agentmemory startet.</translation>
    </message>
    <message>
        <source>It holds none of your memories. Keep the rows that are whole, if you want them.</source>
        <translation>Sie enthält keine Ihrer Erinnerungen. Behalten Sie die vollständigen Zeilen, wenn Sie sie brauchen.</translation>
    </message>
    <message>
        <source>Its text is whole. Put the trailer back before agentmemory starts.</source>
        <translation>Der Text ist vollständig. Ergänzen Sie den Trailer, bevor agentmemory startet.</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1 holds the vectors of %n row(s) that the live vector index lacks, such as %2. Search by meaning does not find those rows, so this generation is not reclaimed.</source>
        <translation>
            <numerusform>Generation %1 enthält den Vektor von %n Zeile, der im aktiven Vektorindex fehlt: %2. Die Bedeutungssuche findet diese Zeile nicht, daher wird die Generation nicht freigegeben.</numerusform>
            <numerusform>Generation %1 enthält die Vektoren von %n Zeilen, die im aktiven Vektorindex fehlen, etwa %2. Die Bedeutungssuche findet diese Zeilen nicht, daher wird die Generation nicht freigegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring them back into the live index.</source>
        <translation>Holen Sie sie in den aktiven Index zurück.</translation>
    </message>
    <message>
        <source>They have another size than the live vectors, so another model made them. Set them aside, unless you may go back to that model.</source>
        <translation>Sie haben eine andere Größe als die aktiven Vektoren, stammen also von einem anderen Modell. Legen Sie sie beiseite, sofern Sie nicht zu diesem Modell zurückkehren wollen.</translation>
    </message>
    <message>
        <source>None is complete. Set them aside, or let agentmemory save a new index, after which they can be reclaimed.</source>
        <translation>Keine ist vollständig. Legen Sie sie beiseite oder lassen Sie agentmemory einen neuen Index speichern; danach lassen sie sich freigeben.</translation>
    </message>
    <message>
        <source>Rebuild the manifests from what is on disk before agentmemory starts.</source>
        <translation>Bauen Sie die Manifeste aus den vorhandenen Dateien neu auf, bevor agentmemory startet.</translation>
    </message>
    <message>
        <source>Repair that file, then scan again.</source>
        <translation>Reparieren Sie diese Datei und prüfen Sie dann erneut.</translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets beyond the count in “vectors:meta”, so agentmemory would not load them.</source>
        <translation>
            <numerusform>Der Vektor von %n Zeile liegt in einem Bucket jenseits der Anzahl in „vectors:meta“, sodass agentmemory ihn nicht laden würde.</numerusform>
            <numerusform>Die Vektoren von %n Zeilen liegen in Buckets jenseits der Anzahl in „vectors:meta“, sodass agentmemory sie nicht laden würde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets, but “vectors:meta” is gone, so agentmemory would load none of them.</source>
        <translation>
            <numerusform>Der Vektor von %n Zeile liegt in einem Bucket, aber „vectors:meta“ fehlt, sodass agentmemory ihn nicht laden würde.</numerusform>
            <numerusform>Die Vektoren von %n Zeilen liegen in Buckets, aber „vectors:meta“ fehlt, sodass agentmemory keinen davon laden würde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the buckets again before agentmemory starts.</source>
        <translation>Zählen Sie die Buckets neu, bevor agentmemory startet.</translation>
    </message>
    <message>
        <source>Generation %1 may hold all that is left of rows in a file that the engine does not load. Settle that file first.</source>
        <translation>Generation %1 enthält womöglich den letzten Rest von Zeilen einer Datei, die die Engine nicht lädt. Klären Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>Generation %1 could not be read, and may hold what the live index lacks. Make each of its shards one plain, readable file, then scan again.</source>
        <translation>Generation %1 war nicht lesbar und enthält womöglich, was dem aktiven Index fehlt. Machen Sie jeden ihrer Shards zu einer einfachen, lesbaren Datei und prüfen Sie dann erneut.</translation>
    </message>
    <message>
        <source>The log of pending vectors is damaged, so an older generation may hold the only copy of some. Repair that file first.</source>
        <translation>Das Protokoll ausstehender Vektoren ist beschädigt, daher enthält eine ältere Generation womöglich die einzige Kopie einiger Vektoren. Reparieren Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>This store&apos;s agentmemory builds BM25 at each start, and no longer loads generations of it.</source>
        <translation>Das agentmemory dieses Bestands baut BM25 bei jedem Start auf und lädt keine Generationen davon mehr.</translation>
    </message>
    <message>
        <source>the audit log (%1)</source>
        <translation>das Audit-Protokoll (%1)</translation>
    </message>
    <message>
        <source>the knowledge graph (%1)</source>
        <translation>der Wissensgraph (%1)</translation>
    </message>
    <message>
        <source>The audit log&apos;s rows about saving the index can be dropped, if it has any.</source>
        <translation>Die Zeilen des Audit-Protokolls über das Speichern des Index lassen sich verwerfen, falls es welche gibt.</translation>
    </message>
    <message>
        <source>Bindery leaves the graph alone, since only agentmemory knows which parts of it are in use.</source>
        <translation>Bindery lässt den Graphen unberührt, da nur agentmemory weiß, welche Teile davon genutzt werden.</translation>
    </message>
    <message>
        <source>%1 percent of the store is %2, beside %3 of memories, observations and sessions. The engine keeps all of it in memory, and rewrites a whole file for each change to it.</source>
        <translation>%1 Prozent des Bestands sind %2, neben %3 an Erinnerungen, Beobachtungen und Sitzungen. Die Engine hält alles im Arbeitsspeicher und schreibt bei jeder Änderung eine ganze Datei neu.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n vector(s) that the live index lacks.</source>
        <translation>
            <numerusform>Enthält %n Vektor, der im aktiven Index fehlt.</numerusform>
            <numerusform>Enthält %n Vektoren, die im aktiven Index fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Knowledge graph</source>
        <translation>Wissensgraph</translation>
    </message>
    <message>
        <source>A watermark is no number in any form that Bindery knows, so Chroma fails with “mismatched types”.</source>
        <translation>Eine Speichermarke ist keine Zahl in einer Form, die Bindery kennt, daher scheitert Chroma mit „mismatched types“.</translation>
    </message>
    <message>
        <source>Restore a backup, or export the collections.</source>
        <translation>Stellen Sie eine Sicherung wieder her oder exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>Watermarks are stored as blobs, as before Chroma 1.0, in a store of a later release. Chroma fails on them with “mismatched types”.</source>
        <translation>Speichermarken sind wie vor Chroma 1.0 als Blobs abgelegt, obwohl der Bestand von einer späteren Version stammt. Chroma scheitert daran mit „mismatched types“.</translation>
    </message>
    <message>
        <source>Turn them into integers.</source>
        <translation>Wandeln Sie sie in Ganzzahlen um.</translation>
    </message>
    <message>
        <source>Some records have a sequence number in no form that Bindery knows, so it only reads this store.</source>
        <translation>Einige Datensätze haben eine Folgenummer in einer Form, die Bindery nicht kennt, daher liest es diesen Bestand nur.</translation>
    </message>
    <message>
        <source>Their records may have been lost and not deleted. A record that is added later can inherit them.</source>
        <translation>Ihre Datensätze sind womöglich verloren gegangen und wurden nicht gelöscht. Ein später hinzugefügter Datensatz kann sie erben.</translation>
    </message>
    <message>
        <source>Their records are gone, and may have been lost and not deleted. One reads “%1”.</source>
        <translation>Ihre Datensätze fehlen; sie sind womöglich verloren gegangen und wurden nicht gelöscht. Einer lautet „%1“.</translation>
    </message>
    <message>
        <source>Restore the records from a backup, or read the texts on the Tables page, in embedding_fulltext_search_content. Then drop them.</source>
        <translation>Stellen Sie die Datensätze aus einer Sicherung wieder her oder lesen Sie die Texte auf der Seite „Tabellen“ in embedding_fulltext_search_content. Verwerfen Sie sie danach.</translation>
    </message>
    <message>
        <source>Chroma serves their records without a document. One reads “%1”.</source>
        <translation>Chroma liefert ihre Datensätze ohne Dokument. Einer lautet „%1“.</translation>
    </message>
    <message>
        <source>Put the texts back into their records.</source>
        <translation>Setzen Sie die Texte wieder in ihre Datensätze ein.</translation>
    </message>
    <message>
        <source>Their records have another document, which text filters do not find. One reads “%1”.</source>
        <translation>Ihre Datensätze haben ein anderes Dokument, das Textfilter nicht finden. Einer lautet „%1“.</translation>
    </message>
    <message>
        <source>Decide which of the two is right.</source>
        <translation>Entscheiden Sie, welches der beiden richtig ist.</translation>
    </message>
    <message>
        <source>Process %1 (%2) still has a %3 open that has since been deleted.</source>
        <translation>Prozess %1 (%2) hat noch eine Datei %3 geöffnet, die inzwischen gelöscht wurde.</translation>
    </message>
    <message>
        <source>“%1” may lack vectors, and nobody can tell whose vectors this folder holds. Keep it until that collection is whole.</source>
        <translation>„%1“ fehlen womöglich Vektoren, und niemand kann sagen, wessen Vektoren dieser Ordner enthält. Behalten Sie ihn, bis diese Sammlung vollständig ist.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may lack vectors, and this folder has some for %n of its id(s). They may be the only ones. Keep it until that collection is whole.</source>
        <translation>
            <numerusform>„%1“ fehlen womöglich Vektoren, und dieser Ordner hat einen für %n ihrer IDs. Er könnte der einzige sein. Behalten Sie den Ordner, bis diese Sammlung vollständig ist.</numerusform>
            <numerusform>„%1“ fehlen womöglich Vektoren, und dieser Ordner hat welche für %n ihrer IDs. Sie könnten die einzigen sein. Behalten Sie den Ordner, bis diese Sammlung vollständig ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery checks the database, its search index and the content of each source file. It does not check that the symbols are right.</source>
        <translation>Bindery prüft die Datenbank, ihren Suchindex und den Inhalt jeder Quelldatei. Ob die Symbole stimmen, wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The index has schema %1. Bindery knows schemas %2 to %3, and offers only the repairs that do not depend on one.</source>
        <translation>Der Index hat Schema %1. Bindery kennt die Schemas %2 bis %3 und bietet nur die Reparaturen an, die von keinem abhängen.</translation>
    </message>
    <message>
        <source>Without these lookup indexes, queries read whole tables: %1.</source>
        <translation>Ohne diese Nachschlageindizes lesen Abfragen ganze Tabellen: %1.</translation>
    </message>
    <message>
        <source>Run “codegraph index”. Opening the index does not restore %1.</source>
        <translation>Führen Sie „codegraph index“ aus. Das Öffnen des Index stellt %1 nicht wieder her.</translation>
    </message>
    <message>
        <source>If that process is not using this project, state that CodeGraph is stopped, and clear the file.</source>
        <translation>Wenn dieser Prozess das Projekt nicht nutzt, bestätigen Sie, dass CodeGraph beendet ist, und entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>Process %1 (%2) started after this file was written. Either its number was used again, or the clock has jumped.</source>
        <translation>Prozess %1 (%2) startete, nachdem diese Datei geschrieben wurde. Entweder wurde seine Nummer neu vergeben, oder die Uhr ist gesprungen.</translation>
    </message>
    <message>
        <source>Process %1 (%2) is another program, which started after this file was written. Its number was used again.</source>
        <translation>Prozess %1 (%2) ist ein anderes Programm, das startete, nachdem diese Datei geschrieben wurde. Seine Nummer wurde neu vergeben.</translation>
    </message>
    <message>
        <source>A program that Bindery cannot see has the database locked. It may be in a container, where process numbers differ.</source>
        <translation>Ein Programm, das Bindery nicht sehen kann, hat die Datenbank gesperrt. Es läuft womöglich in einem Container, in dem andere Prozessnummern gelten.</translation>
    </message>
    <message>
        <source>Bindery checks the database and the failures that it records. It does not check the symbols, or the content of source files.</source>
        <translation>Bindery prüft die Datenbank und die darin vermerkten Fehlschläge. Die Symbole und der Inhalt der Quelldateien werden nicht geprüft.</translation>
    </message>
    <message>
        <source>Erased the search index, which held a copy of your text.</source>
        <translation>Der Suchindex, der eine Kopie Ihres Texts enthielt, wurde gelöscht.</translation>
    </message>
    <message>
        <source>Bindery found no checkpoint and no search index of this store.</source>
        <translation>Bindery hat keinen Prüfpunkt und keinen Suchindex dieses Bestands gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) and the search index, which held copies of your text.</source>
        <translation>
            <numerusform>%n Prüfpunkt und der Suchindex, die Kopien Ihres Texts enthielten, wurden gelöscht.</numerusform>
            <numerusform>%n Prüfpunkte und der Suchindex, die Kopien Ihres Texts enthielten, wurden gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) with the copies of your text.</source>
        <translation>
            <numerusform>%n Prüfpunkt mit den Kopien Ihres Texts wurde gelöscht.</numerusform>
            <numerusform>%n Prüfpunkte mit den Kopien Ihres Texts wurden gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteren Hinweis.</numerusform>
            <numerusform>Es gibt %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has leftovers</source>
        <translation>Mit Resten</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Nicht aktuell</translation>
    </message>
    <message>
        <source>Has flaws</source>
        <translation>Mit Mängeln</translation>
    </message>
    <message numerus="yes">
        <source>No fault was found. There are %n note(s).</source>
        <translation>
            <numerusform>Es wurde kein Fehler gefunden. Es gibt %n Hinweis.</numerusform>
            <numerusform>Es wurde kein Fehler gefunden. Es gibt %n Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>Es wurde kein Schaden gefunden.</translation>
    </message>
    <message>
        <source>Nothing in it was checked.</source>
        <translation>Nichts darin wurde geprüft.</translation>
    </message>
    <message>
        <source>The scan did not finish, so not everything was checked.</source>
        <translation>Die Prüfung lief nicht zu Ende, daher wurde nicht alles geprüft.</translation>
    </message>
    <message>
        <source>The search index&apos;s own check runs only on request, on a copy.</source>
        <translation>Die eigene Prüfung des Suchindex läuft nur auf Wunsch, an einer Kopie.</translation>
    </message>
    <message>
        <source>Part of this store could not be checked, as the findings say.</source>
        <translation>Ein Teil dieses Bestands konnte nicht geprüft werden, wie die Befunde zeigen.</translation>
    </message>
    <message>
        <source>Process %1 (%2) still has a database of this path open that has since been deleted.</source>
        <translation>Prozess %1 (%2) hat noch eine Datenbank dieses Pfads geöffnet, die inzwischen gelöscht wurde.</translation>
    </message>
    <message>
        <source>Restart that program. Until then it may answer from the old file, and its writes may fail or be lost.</source>
        <translation>Starten Sie dieses Programm neu. Bis dahin antwortet es womöglich aus der alten Datei, und was es schreibt, kann scheitern oder verloren gehen.</translation>
    </message>
    <message>
        <source>veryfront creates its lock in the store&apos;s folder even to read, so from release 0.1.1190 every request fails. Older releases fail at every save.</source>
        <translation>veryfront legt seine Sperre auch zum Lesen im Ordner des Bestands an, daher scheitert ab Version 0.1.1190 jede Anfrage. Ältere Versionen scheitern bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Mount it for writing, unless this is only a copy.</source>
        <translation>Hängen Sie ihn beschreibbar ein, sofern dies nicht nur eine Kopie ist.</translation>
    </message>
    <message>
        <source>Let the application&apos;s user write to the folder, unless this is only a copy.</source>
        <translation>Erlauben Sie dem Benutzer der Anwendung, in den Ordner zu schreiben, sofern dies nicht nur eine Kopie ist.</translation>
    </message>
    <message>
        <source>It lies among Bindery&apos;s own records and backups. Save it elsewhere</source>
        <translation>Der Pfad liegt zwischen Binderys eigenen Aufzeichnungen und Sicherungen. Speichern Sie an einem anderen Ort</translation>
    </message>
    <message>
        <source>That file belongs to a store, and would be lost. Save it elsewhere</source>
        <translation>Diese Datei gehört zu einem Bestand und ginge verloren. Speichern Sie an einem anderen Ort</translation>
    </message>
    <message>
        <source>Leftover log</source>
        <translation>Übriges Protokoll</translation>
    </message>
    <message>
        <source>A temporary copy of the database needs %1 of free space in %2</source>
        <translation>Eine temporäre Kopie der Datenbank braucht %1 freien Platz in %2</translation>
    </message>
    <message>
        <source>Compacting would renumber the rows of the table “%1”, which has no key, and other data may refer to them by those numbers. Give that table an index, which keeps them</source>
        <translation>Das Verdichten würde die Zeilen der Tabelle „%1“ neu nummerieren, die keinen Schlüssel hat, und andere Daten verweisen womöglich über diese Nummern darauf. Geben Sie der Tabelle einen Index, der sie erhält</translation>
    </message>
    <message>
        <source>A sync tool saved it as a conflicting copy of “%1”, which is gone.</source>
        <translation>Ein Synchronisierungsprogramm hat sie als Konfliktkopie von „%1“ gespeichert, das nicht mehr existiert.</translation>
    </message>
    <message>
        <source>A sync tool saved it as a conflicting copy of “%1”.</source>
        <translation>Ein Synchronisierungsprogramm hat sie als Konfliktkopie von „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Give it that name again, or remove it.</source>
        <translation>Geben Sie ihr wieder diesen Namen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Bring what you want to keep into that file, then remove the copy.</source>
        <translation>Übernehmen Sie in diese Datei, was Sie behalten wollen, und entfernen Sie dann die Kopie.</translation>
    </message>
    <message>
        <source>The page holds NUL bytes in place of text, as after a power cut, or where binary data was saved as text.</source>
        <translation>Die Seite enthält NUL-Bytes statt Text, wie nach einem Stromausfall oder wenn Binärdaten als Text gespeichert wurden.</translation>
    </message>
    <message>
        <source>Restore it from a checkpoint, a backup or version control.</source>
        <translation>Stellen Sie sie aus einem Prüfpunkt, einer Sicherung oder der Versionsverwaltung wieder her.</translation>
    </message>
    <message>
        <source>A code fence hides the frontmatter, so it is read as a piece of code.</source>
        <translation>Ein Codeblock verdeckt das Frontmatter, sodass es als Code gelesen wird.</translation>
    </message>
    <message>
        <source>Remove the code fence, so that the page starts with “---”.</source>
        <translation>Entfernen Sie den Codeblock-Rahmen, sodass die Seite mit „---“ beginnt.</translation>
    </message>
    <message>
        <source>The frontmatter is not read, because “%1” stands before it.</source>
        <translation>Das Frontmatter wird nicht gelesen, weil „%1“ davor steht.</translation>
    </message>
    <message>
        <source>Move that text below the frontmatter, or delete it.</source>
        <translation>Verschieben Sie diesen Text unter das Frontmatter oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>This code fence holds a second frontmatter block of the same page, which is read as code.</source>
        <translation>Dieser Codeblock enthält einen zweiten Frontmatter-Block derselben Seite, der als Code gelesen wird.</translation>
    </message>
    <message>
        <source>This is a template, whose frontmatter is YAML only once it is filled in.</source>
        <translation>Dies ist eine Vorlage, deren Frontmatter erst nach dem Ausfüllen YAML ist.</translation>
    </message>
    <message>
        <source>The index is saved as UTF-16, and must be UTF-8.</source>
        <translation>Der Index ist als UTF-16 gespeichert und muss UTF-8 sein.</translation>
    </message>
    <message>
        <source>The index holds NUL bytes in place of text, as after a power cut or a failed sync.</source>
        <translation>Der Index enthält NUL-Bytes statt Text, wie nach einem Stromausfall oder einer gescheiterten Synchronisierung.</translation>
    </message>
    <message>
        <source>Add a line for it, unless it is left out on purpose.</source>
        <translation>Fügen Sie eine Zeile dafür hinzu, sofern sie nicht absichtlich fehlt.</translation>
    </message>
    <message>
        <source>Correct the link, write the page, or remove the line.</source>
        <translation>Korrigieren Sie den Link, schreiben Sie die Seite oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>“%1” differs from the file “%2” in letter case or Unicode form, so the link works only on some systems.</source>
        <translation>„%1“ weicht in Groß- und Kleinschreibung oder Unicode-Form von der Datei „%2“ ab, daher funktioniert der Link nur auf manchen Systemen.</translation>
    </message>
    <message>
        <source>Spell the link as the file is named.</source>
        <translation>Schreiben Sie den Link so, wie die Datei heißt.</translation>
    </message>
    <message>
        <source>The log holds NUL bytes in place of text, as after a power cut or a failed sync.</source>
        <translation>Das Protokoll enthält NUL-Bytes statt Text, wie nach einem Stromausfall oder einer gescheiterten Synchronisierung.</translation>
    </message>
    <message>
        <source>agentmemory drops its vectors when it cannot read them at a start, as when the engine is slow.</source>
        <translation>agentmemory verwirft seine Vektoren, wenn es sie beim Start nicht lesen kann, etwa bei einer langsamen Engine.</translation>
    </message>
    <message>
        <source>The likely writer is an editor or a script that takes the file for plain JSON.</source>
        <translation>Wahrscheinlich war es ein Editor oder ein Skript, das die Datei für reines JSON hält.</translation>
    </message>
    <message>
        <source>Starting agentmemory ends the undo of this repair: it rewrites what is changed here, at the latest when it stops.</source>
        <translation>Nach dem Start von agentmemory lässt sich diese Reparatur nicht mehr rückgängig machen: Es schreibt das hier Geänderte neu, spätestens beim Beenden.</translation>
    </message>
    <message>
        <source>This can be undone until agentmemory next writes to the same file.</source>
        <translation>Dies lässt sich rückgängig machen, bis agentmemory wieder in dieselbe Datei schreibt.</translation>
    </message>
    <message>
        <source>A version holds no vectors, and this store has no vector index. If you use search by meaning, it will not find the restored rows.</source>
        <translation>Eine Version enthält keine Vektoren, und dieser Bestand hat keinen Vektorindex. Falls Sie die Bedeutungssuche nutzen, findet sie die wiederhergestellten Zeilen nicht.</translation>
    </message>
    <message>
        <source>A version holds no vectors, and the live vector index cannot be read, so the restored rows may come back without theirs.</source>
        <translation>Eine Version enthält keine Vektoren, und der aktive Vektorindex ist nicht lesbar, daher kommen die Zeilen womöglich ohne ihre zurück.</translation>
    </message>
    <message>
        <source>Its vector is only in an unused generation.</source>
        <translation>Sein Vektor liegt nur in einer ungenutzten Generation.</translation>
    </message>
    <message>
        <source>It comes back without its vector.</source>
        <translation>Der Eintrag kommt ohne seinen Vektor zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) come back without a vector, such as %1, so search by meaning will not find them until they are embedded again.</source>
        <translation>
            <numerusform>%n Zeile, %1, kommt ohne Vektor zurück, daher findet die Bedeutungssuche sie erst nach einem neuen Embedding.</numerusform>
            <numerusform>%n Zeilen kommen ohne Vektor zurück, etwa %1, daher findet die Bedeutungssuche sie erst nach einem neuen Embedding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An unused generation still has %n of those vector(s). Repair the store afterwards to bring them back.</source>
        <translation>
            <numerusform>Eine ungenutzte Generation hat noch %n dieser Vektoren. Reparieren Sie den Bestand danach, um ihn zurückzuholen.</numerusform>
            <numerusform>Eine ungenutzte Generation hat noch %n dieser Vektoren. Reparieren Sie den Bestand danach, um sie zurückzuholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It breaks off in a row that the real file lacks or has in another version.</source>
        <translation>Sie bricht in einer Zeile ab, die in der echten Datei fehlt oder dort anders lautet.</translation>
    </message>
    <message>
        <source>It is a fragment of vectors, and may hold some that the live index lacks.</source>
        <translation>Sie ist ein Bruchstück von Vektoren und enthält womöglich welche, die dem aktiven Index fehlen.</translation>
    </message>
    <message>
        <source>It ends with: %1</source>
        <translation>Sie endet mit: %1</translation>
    </message>
    <message>
        <source>It names shards that are not on disk, so it cannot be put in place.</source>
        <translation>Sie nennt Shards, die nicht vorhanden sind, und lässt sich daher nicht einsetzen.</translation>
    </message>
    <message>
        <source>“%1” lacks only its trailer. Put that back first, which may mend the index.</source>
        <translation>„%1“ fehlt nur der Trailer. Ergänzen Sie ihn zuerst; das kann den Index heilen.</translation>
    </message>
    <message>
        <source>Set aside the incomplete generations of the %1</source>
        <translation>Unvollständige Generationen beiseitelegen: %1</translation>
    </message>
    <message>
        <source>No manifest names them, and none can become the live one.</source>
        <translation>Kein Manifest nennt sie, und keine kann die aktive werden.</translation>
    </message>
    <message>
        <source>To keep the vectors that are whole, let agentmemory save a new index first, and then bring them back into it.</source>
        <translation>Um die vollständigen Vektoren zu behalten, lassen Sie agentmemory zuerst einen neuen Index speichern und holen Sie sie dann dorthin zurück.</translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>The live index lacks its vector, which would be set aside.</source>
        <translation>Dem aktiven Index fehlt sein Vektor, der beiseitegelegt würde.</translation>
    </message>
    <message>
        <source>This store&apos;s agentmemory builds BM25 at each start, and no manifest names them.</source>
        <translation>Das agentmemory dieses Bestands baut BM25 bei jedem Start auf, und kein Manifest nennt sie.</translation>
    </message>
    <message>
        <source>No row has its only vector in them.</source>
        <translation>Keine Zeile hat ihren einzigen Vektor darin.</translation>
    </message>
    <message>
        <source>Put the trailer back on “%1”</source>
        <translation>Trailer von „%1“ ergänzen</translation>
    </message>
    <message>
        <source>Its text is whole and stays as it is. Only the bytes around it change, which tell the engine how long it is.</source>
        <translation>Der Text ist vollständig und bleibt, wie er ist. Nur die Bytes darum ändern sich, die der Engine seine Länge angeben.</translation>
    </message>
    <message>
        <source>The file is empty, so there is nothing to export.</source>
        <translation>Die Datei ist leer, es gibt also nichts zu exportieren.</translation>
    </message>
    <message>
        <source>It has been exported already, as “%1”.</source>
        <translation>Sie wurde bereits als „%1“ exportiert.</translation>
    </message>
    <message>
        <source>Decide on “%1”, in which no row is whole</source>
        <translation>Über „%1“ entscheiden, worin keine Zeile vollständig ist</translation>
    </message>
    <message numerus="yes">
        <source>Save %n whole row(s) of “%1”</source>
        <translation>
            <numerusform>%n vollständige Zeile von „%1“ retten</numerusform>
            <numerusform>%n vollständige Zeilen von „%1“ retten</numerusform>
        </translation>
    </message>
    <message>
        <source>Export what is left</source>
        <translation>Den Rest exportieren</translation>
    </message>
    <message>
        <source>Keep only the whole rows in the store</source>
        <translation>Nur die vollständigen Zeilen im Bestand behalten</translation>
    </message>
    <message numerus="yes">
        <source>The engine will load the %n row(s) before the damage.</source>
        <translation>
            <numerusform>Die Engine lädt dann die %n Zeile vor dem Schaden.</numerusform>
            <numerusform>Die Engine lädt dann die %n Zeilen vor dem Schaden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 after them will be only in the backup: %2</source>
        <translation>Die %1 danach liegen dann nur in der Sicherung: %2</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n row(s) about saving the index from “%1”</source>
        <translation>
            <numerusform>%n Zeile über das Speichern des Index aus „%1“ verwerfen</numerusform>
            <numerusform>%n Zeilen über das Speichern des Index aus „%1“ verwerfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each says only that agentmemory wrote or deleted a piece of an index. The other rows stay, and the file shrinks from %1 to %2.</source>
        <translation>Jede besagt nur, dass agentmemory ein Stück eines Index geschrieben oder gelöscht hat. Die übrigen Zeilen bleiben, und die Datei schrumpft von %1 auf %2.</translation>
    </message>
    <message>
        <source>Generation %1 can no longer be read</source>
        <translation>Generation %1 ist nicht mehr lesbar</translation>
    </message>
    <message>
        <source>The live vector index can no longer be read</source>
        <translation>Der aktive Vektorindex ist nicht mehr lesbar</translation>
    </message>
    <message numerus="yes">
        <source>The live index keeps all that it has, and gains the vectors of %n row(s). Those of deleted rows stay out. No shard is removed: the old generations can be reclaimed afterwards.</source>
        <translation>
            <numerusform>Der aktive Index behält alles und erhält den Vektor von %n Zeile. Die gelöschter Zeilen bleiben draußen. Kein Shard wird entfernt: Die alten Generationen lassen sich danach freigeben.</numerusform>
            <numerusform>Der aktive Index behält alles und erhält die Vektoren von %n Zeilen. Die gelöschter Zeilen bleiben draußen. Kein Shard wird entfernt: Die alten Generationen lassen sich danach freigeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>These vectors have %1 numbers, and the store does not say which model made them. If you have changed the embedding model since, set them aside instead.</source>
        <translation>Diese Vektoren haben %1 Zahlen, und der Bestand sagt nicht, von welchem Modell sie stammen. Falls Sie das Embedding-Modell seitdem gewechselt haben, legen Sie sie stattdessen beiseite.</translation>
    </message>
    <message>
        <source>They have another size than the live vectors, so agentmemory would refuse to start with them.</source>
        <translation>Sie haben eine andere Größe als die aktiven Vektoren, daher würde agentmemory mit ihnen nicht starten.</translation>
    </message>
    <message>
        <source>Decide on the vectors that the live index lacks</source>
        <translation>Über die Vektoren entscheiden, die dem aktiven Index fehlen</translation>
    </message>
    <message>
        <source>Add them to the live index</source>
        <translation>Zum aktiven Index hinzufügen</translation>
    </message>
    <message>
        <source>Make their generation the live one</source>
        <translation>Ihre Generation aktivieren</translation>
    </message>
    <message>
        <source>Set their generations aside</source>
        <translation>Ihre Generationen beiseitelegen</translation>
    </message>
    <message>
        <source>Those rows stay out of search by meaning until they are embedded again.</source>
        <translation>Diese Zeilen fehlen in der Bedeutungssuche, bis sie ein neues Embedding erhalten.</translation>
    </message>
    <message>
        <source>Count the vector buckets again</source>
        <translation>Vektor-Buckets neu zählen</translation>
    </message>
    <message>
        <source>The buckets cannot be counted: %1.</source>
        <translation>Die Buckets lassen sich nicht zählen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>“vectors:meta” will count %1 vectors in %n bucket(s), so that agentmemory loads them all. No bucket changes.</source>
        <translation>
            <numerusform>„vectors:meta“ zählt dann %1 Vektoren in %n Bucket, sodass agentmemory alle lädt. Kein Bucket ändert sich.</numerusform>
            <numerusform>„vectors:meta“ zählt dann %1 Vektoren in %n Buckets, sodass agentmemory alle lädt. Kein Bucket ändert sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some sequence numbers cannot be read, so nobody can tell what Chroma has saved. Restore a backup, or export the collections.</source>
        <translation>Einige Folgenummern sind nicht lesbar, daher kann niemand sagen, was Chroma gespeichert hat. Stellen Sie eine Sicherung wieder her oder exportieren Sie die Sammlungen.</translation>
    </message>
    <message>
        <source>A release of Chroma from before 1.0 probably writes to this store too.</source>
        <translation>Wahrscheinlich schreibt auch eine Chroma-Version vor 1.0 in diesen Bestand.</translation>
    </message>
    <message>
        <source>Turn the sequence numbers into integers</source>
        <translation>Folgenummern in Ganzzahlen umwandeln</translation>
    </message>
    <message>
        <source>Each number keeps its value. Chroma&apos;s own upgrade does the same to the watermarks.</source>
        <translation>Jede Nummer behält ihren Wert. Chromas eigenes Upgrade tut dasselbe mit den Speichermarken.</translation>
    </message>
    <message>
        <source>Its record may have been lost and not deleted, and these values go: %1</source>
        <translation>Sein Datensatz ist womöglich verloren gegangen und wurde nicht gelöscht, und diese Werte entfallen: %1</translation>
    </message>
    <message>
        <source>Decide on the texts that only the search index has</source>
        <translation>Über die Texte entscheiden, die nur der Suchindex hat</translation>
    </message>
    <message>
        <source>Chroma would fail before it got to the writes. Repair the watermarks first</source>
        <translation>Chroma würde scheitern, bevor es zu den Schreibvorgängen kommt. Reparieren Sie zuerst die Speichermarken</translation>
    </message>
    <message>
        <source>The last copy of this text goes: “%1”</source>
        <translation>Die letzte Kopie dieses Texts entfällt: „%1“</translation>
    </message>
    <message>
        <source>Its document “%1” is replaced by “%2”.</source>
        <translation>Sein Dokument „%1“ wird durch „%2“ ersetzt.</translation>
    </message>
    <message>
        <source>%1 gets the document “%2”.</source>
        <translation>%1 erhält das Dokument „%2“.</translation>
    </message>
    <message>
        <source>The texts that only the search index has stay in it.</source>
        <translation>Die Texte, die nur der Suchindex hat, bleiben darin.</translation>
    </message>
    <message>
        <source>Make each text its record&apos;s document</source>
        <translation>Jeden Text zum Dokument seines Datensatzes machen</translation>
    </message>
    <message>
        <source>Drop the texts from the search index</source>
        <translation>Die Texte aus dem Suchindex verwerfen</translation>
    </message>
    <message>
        <source>Each text becomes the document of the record that it is filed under. Nothing proves that it was that record&apos;s latest, so read them.</source>
        <translation>Jeder Text wird das Dokument des Datensatzes, unter dem er abgelegt ist. Nichts belegt, dass er dessen neuester war; lesen Sie sie also.</translation>
    </message>
    <message>
        <source>The records stay as they are, and the search index follows them.</source>
        <translation>Die Datensätze bleiben, wie sie sind, und der Suchindex folgt ihnen.</translation>
    </message>
    <message>
        <source>“%1” takes no path.</source>
        <translation>„%1“ nimmt keinen Pfad an.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Bindery keeps no copies.</source>
        <translation>Bindery bewahrt keine Kopien auf.</translation>
    </message>
    <message>
        <source>Bindery keeps %1. To erase one of these: bindery-cli kept --erase ID</source>
        <translation>Bindery bewahrt %1 auf. Zum Löschen einer Kopie: bindery-cli kept --erase ID</translation>
    </message>
    <message>
        <source>Bindery keeps nothing called “%1”. “kept” lists the ids.</source>
        <translation>Bindery bewahrt nichts namens „%1“ auf. „kept“ listet die IDs auf.</translation>
    </message>
    <message>
        <source>Backups of repairs, or copies of another store at this path, remain. “kept” lists them.</source>
        <translation>Sicherungen von Reparaturen oder Kopien eines anderen Bestands an diesem Pfad bleiben erhalten. „kept“ listet sie auf.</translation>
    </message>
    <message>
        <source>The store that was there is now “%1”.</source>
        <translation>Der Bestand, der dort lag, heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>Bindery keeps copies of the store that was there. “versions” and “kept” list them.</source>
        <translation>Bindery bewahrt Kopien des Bestands auf, der dort lag. „versions“ und „kept“ listen sie auf.</translation>
    </message>
    <message>
        <source>With its backups and records, the store will take %1.</source>
        <translation>Mit Sicherungen und Aufzeichnungen belegt der Bestand dann %1.</translation>
    </message>
    <message>
        <source>With --purge it will take %1, and no change to the database can be undone.</source>
        <translation>Mit --purge belegt er dann %1, und keine Änderung der Datenbank lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>With --purge it will take %1, and what that deletes cannot be brought back.</source>
        <translation>Mit --purge belegt er dann %1, und das dabei Gelöschte lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>The store no longer exists, so they are those of %1.</source>
        <translation>Der Bestand existiert nicht mehr, daher stammen sie aus %1.</translation>
    </message>
    <message>
        <source>Bindery does not know schema %1. It has the two columns, but the CodeGraph that wrote it may use them differently. “codegraph index” is the sure way.</source>
        <translation>Bindery kennt Schema %1 nicht. Es hat die beiden Spalten, aber das CodeGraph, das es schrieb, nutzt sie womöglich anders. „codegraph index“ ist der sichere Weg.</translation>
    </message>
    <message>
        <source>This repair depends on the schema, and Bindery does not know schema %1. “codegraph index” builds the index anew.</source>
        <translation>Diese Reparatur hängt vom Schema ab, und Bindery kennt Schema %1 nicht. „codegraph index“ baut den Index neu auf.</translation>
    </message>
    <message>
        <source>Compacting it needs %1 of free space, and the disk has %2</source>
        <translation>Das Verdichten braucht %1 freien Platz, und der Datenträger hat %2</translation>
    </message>
    <message>
        <source>Bindery can keep its backups neither beside the store nor in it, and repairs nothing without them. %1. Run it as a user who may write there, or repair a copy.</source>
        <translation>Bindery kann seine Sicherungen weder neben dem Bestand noch darin ablegen und repariert ohne sie nichts. %1. Führen Sie es als Benutzer aus, der dort schreiben darf, oder reparieren Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Backups of repairs</source>
        <translation>Sicherungen</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n Prüfpunkt</numerusform>
            <numerusform>%n Prüfpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>Suchindex</translation>
    </message>
    <message>
        <source>Sample stores</source>
        <translation>Beispielbestände</translation>
    </message>
    <message>
        <source>An unknown store</source>
        <translation>Ein unbekannter Bestand</translation>
    </message>
    <message>
        <source>%1 (no longer there)</source>
        <translation>%1 (nicht mehr vorhanden)</translation>
    </message>
    <message>
        <source>The store is gone, so these checkpoints may be the last copy of what it held.</source>
        <translation>Der Bestand existiert nicht mehr, daher sind diese Prüfpunkte womöglich die letzte Kopie seines Inhalts.</translation>
    </message>
    <message>
        <source>Nothing can be restored from these checkpoints afterwards, and Bindery can no longer tell what has vanished since.</source>
        <translation>Aus diesen Prüfpunkten lässt sich danach nichts wiederherstellen, und Bindery kann nicht mehr erkennen, was seitdem verschwunden ist.</translation>
    </message>
    <message>
        <source>The next search builds it again.</source>
        <translation>Die nächste Suche baut ihn neu auf.</translation>
    </message>
    <message>
        <source>These are the damaged stores that Bindery wrote for you to try.</source>
        <translation>Dies sind die beschädigten Bestände, die Bindery zum Ausprobieren geschrieben hat.</translation>
    </message>
    <message>
        <source>Bindery keeps no checkpoint “%1”. “kept” lists them</source>
        <translation>Bindery bewahrt keinen Prüfpunkt „%1“ auf. „kept“ listet sie auf</translation>
    </message>
    <message>
        <source>Let SQLite write the log (%2) into %1</source>
        <translation>SQLite das Protokoll (%2) in %1 schreiben lassen</translation>
    </message>
    <message>
        <source>Compact %1</source>
        <translation>%1 verdichten</translation>
    </message>
    <message>
        <source>Change rows of %1 in one transaction, then compact it</source>
        <translation>Zeilen von %1 in einer Transaktion ändern, dann verdichten</translation>
    </message>
    <message>
        <source>Change rows of %1 in one transaction</source>
        <translation>Zeilen von %1 in einer Transaktion ändern</translation>
    </message>
    <message>
        <source>Afterwards the database holds exactly the rows that Bindery shows now, so nothing is kept and there is nothing to undo.</source>
        <translation>Danach enthält die Datenbank genau die Zeilen, die Bindery jetzt zeigt; daher wird nichts aufbewahrt, und es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>SQLite rewrites the file without its unused pages, and every row is checked afterwards.</source>
        <translation>SQLite schreibt die Datei ohne ihre ungenutzten Seiten neu, und danach wird jede Zeile geprüft.</translation>
    </message>
    <message>
        <source>Applied, and changed since</source>
        <translation>Angewendet, seitdem geändert</translation>
    </message>
    <message>
        <source>It is a link, or belongs to another user</source>
        <translation>Es ist ein Link oder gehört einem anderen Benutzer</translation>
    </message>
    <message>
        <source>Only its own program can make this database anew. Let it create an empty one and restore into that, or export the checkpoint.</source>
        <translation>Nur das zugehörige Programm kann diese Datenbank neu anlegen. Lassen Sie es eine leere erstellen und stellen Sie dorthin wieder her, oder exportieren Sie den Prüfpunkt.</translation>
    </message>
    <message>
        <source>That version does not say who could read its files, so only the store&apos;s owner can read those that are created.</source>
        <translation>Diese Version sagt nicht, wer ihre Dateien lesen durfte, daher kann nur der Eigentümer des Bestands die neu angelegten lesen.</translation>
    </message>
    <message>
        <source>It lies outside the folder that was opened, so it was left. Open the store as %1.</source>
        <translation>Die Datei liegt außerhalb des geöffneten Ordners und blieb daher unverändert. Öffnen Sie den Bestand als %1.</translation>
    </message>
    <message>
        <source>This store no longer exists.</source>
        <translation>Dieser Bestand existiert nicht mehr.</translation>
    </message>
    <message>
        <source>There is no store to lock.</source>
        <translation>Es gibt keinen Bestand zu sperren.</translation>
    </message>
    <message>
        <source>The change to its table “%1” could not be undone</source>
        <translation>Die Änderung ihrer Tabelle „%1“ ließe sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>SQLite&apos;s temporary file</source>
        <translation>Temporäre Datei von SQLite</translation>
    </message>
    <message>
        <source>Compacting changes no row, so nothing is kept and there is nothing to undo.</source>
        <translation>Das Verdichten ändert keine Zeile; daher wird nichts aufbewahrt, und es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Undo works only until the database&apos;s own program changes a row. Its next start may do that.</source>
        <translation>Rückgängig machen geht nur, bis das zugehörige Programm eine Zeile ändert. Das kann schon bei seinem nächsten Start geschehen.</translation>
    </message>
    <message>
        <source>Afterwards repair %1 can no longer be undone.</source>
        <translation>Danach lässt sich Reparatur %1 nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>The figures for disk space are estimates, because the repair could not be tried on a copy. %1.</source>
        <translation>Die Angaben zum Speicherplatz sind Schätzungen, weil sich die Reparatur nicht an einer Kopie erproben ließ. %1.</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>Compacted the database.</source>
        <translation>Die Datenbank wurde verdichtet.</translation>
    </message>
    <message>
        <source>With its backups and records, the store now takes %1.</source>
        <translation>Mit Sicherungen und Aufzeichnungen belegt der Bestand jetzt %1.</translation>
    </message>
    <message>
        <source>Its old rows do not fit the database (%1)</source>
        <translation>Die alten Zeilen passen nicht zur Datenbank (%1)</translation>
    </message>
    <message>
        <source>“%1” has another hard link, and a repair would make two separate files of them. Correct it in an editor, or put a copy of it in its place if the other is only a backup.</source>
        <translation>„%1“ hat einen weiteren Hardlink, und eine Reparatur würde zwei getrennte Dateien daraus machen. Korrigieren Sie die Datei in einem Editor oder ersetzen Sie sie durch eine Kopie, falls die andere nur eine Sicherung ist.</translation>
    </message>
    <message>
        <source>“%1” has another hard link, which keeps the old content.</source>
        <translation>„%1“ hat einen weiteren Hardlink, der den alten Inhalt behält.</translation>
    </message>
    <message>
        <source>“%1” has another hard link, which changes with it.</source>
        <translation>„%1“ hat einen weiteren Hardlink, der sich mit ändert.</translation>
    </message>
    <message>
        <source>The damage lies in this member, so it goes.</source>
        <translation>Der Schaden liegt in diesem Element, daher entfällt es.</translation>
    </message>
    <message numerus="yes">
        <source>It has data of %n document(s) that the store lacks, such as %1.</source>
        <translation>
            <numerusform>Sie hat Daten von %n Dokument, die dem Bestand fehlen: %1.</numerusform>
            <numerusform>Sie hat Daten von %n Dokumenten, die dem Bestand fehlen, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery cannot write to the store&apos;s folder. %1. Run it as the application&apos;s user, make the folder writable, or repair a copy.</source>
        <translation>Bindery kann nicht in den Ordner des Bestands schreiben. %1. Führen Sie es als Benutzer der Anwendung aus, machen Sie den Ordner beschreibbar oder reparieren Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds. %1.</source>
        <translation>Niemand kann sagen, was sie enthält. %1.</translation>
    </message>
    <message>
        <source>The null hid an earlier URL, so %1 then has this one: %2</source>
        <translation>Das null verdeckte eine frühere URL, daher hat %1 dann diese: %2</translation>
    </message>
    <message>
        <source>Nobody was told that this update had succeeded.</source>
        <translation>Niemandem wurde gemeldet, dass diese Aktualisierung gelungen sei.</translation>
    </message>
    <message>
        <source>The store is sound, and has all that can be read in this file.</source>
        <translation>Der Bestand ist intakt und hat alles, was sich in dieser Datei lesen lässt.</translation>
    </message>
    <message>
        <source>It is the only version that is left. Rename it to “%1”, or remove it yourself.</source>
        <translation>Sie ist die einzige verbliebene Version. Benennen Sie sie in „%1“ um oder entfernen Sie sie selbst.</translation>
    </message>
    <message>
        <source>“%1” has every line of it.</source>
        <translation>„%1“ enthält jede ihrer Zeilen.</translation>
    </message>
    <message>
        <source>Some of its text is in no other file.</source>
        <translation>Ein Teil ihres Texts steht in keiner anderen Datei.</translation>
    </message>
    <message>
        <source>This folder only looks like an OKF bundle, so the lines may be meant as they are.</source>
        <translation>Dieser Ordner sieht nur wie ein OKF-Bundle aus, daher sind die Zeilen womöglich so gemeint.</translation>
    </message>
    <message>
        <source>The file is also part of a site (%1), whose links follow other rules.</source>
        <translation>Die Datei gehört auch zu einer Website (%1), deren Links anderen Regeln folgen.</translation>
    </message>
    <message>
        <source>The file holds an unfinished merge, and each side may need its lines.</source>
        <translation>Die Datei enthält einen unfertigen Merge, und jede Seite braucht womöglich ihre Zeilen.</translation>
    </message>
    <message>
        <source>On line %1, change the link “%2” to “%3”, as the file is named.</source>
        <translation>In Zeile %1 den Link „%2“ in „%3“ ändern, wie die Datei heißt.</translation>
    </message>
    <message>
        <source>Remove line %1, which repeats an earlier one: “%2”</source>
        <translation>Zeile %1 entfernen, die eine frühere wiederholt: „%2“</translation>
    </message>
    <message>
        <source>Remove the dead lines from %1</source>
        <translation>Tote Zeilen aus %1 entfernen</translation>
    </message>
    <message>
        <source>Remove line %1, whose page does not exist: “%2”</source>
        <translation>Zeile %1 entfernen, deren Seite nicht existiert: „%2“</translation>
    </message>
    <message>
        <source>Add pages to %1 that are usually left out</source>
        <translation>Seiten zu %1 hinzufügen, die meist ausgelassen werden</translation>
    </message>
    <message>
        <source>Add the unlisted pages to %1</source>
        <translation>Nicht aufgeführte Seiten zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add the line “%1”</source>
        <translation>Die Zeile „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Under the new heading “%1”, add “%2”</source>
        <translation>Unter der neuen Überschrift „%1“ hinzufügen: „%2“</translation>
    </message>
    <message>
        <source>Under “%1”, add “%2”</source>
        <translation>Unter „%1“ hinzufügen: „%2“</translation>
    </message>
    <message>
        <source>Put the value of “%1” in quotes: %2</source>
        <translation>Den Wert von „%1“ in Anführungszeichen setzen: %2</translation>
    </message>
    <message>
        <source>The comments stay, on lines of their own.</source>
        <translation>Die Kommentare bleiben, in eigenen Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>Write “%1” as a list of %n item(s): %2</source>
        <translation>
            <numerusform>„%1“ als Liste mit %n Eintrag schreiben: %2</numerusform>
            <numerusform>„%1“ als Liste mit %n Einträgen schreiben: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1” below the frontmatter.</source>
        <translation>„%1“ unter das Frontmatter verschieben.</translation>
    </message>
    <message>
        <source>Drop “%1”.</source>
        <translation>„%1“ verwerfen.</translation>
    </message>
    <message>
        <source>Remove the line “%1”, and the “%2” that closes it.</source>
        <translation>Die Zeile „%1“ und das schließende „%2“ entfernen.</translation>
    </message>
    <message>
        <source>Remove the line “%1”.</source>
        <translation>Die Zeile „%1“ entfernen.</translation>
    </message>
    <message>
        <source>The page then starts with this frontmatter: “%1”</source>
        <translation>Die Seite beginnt dann mit diesem Frontmatter: „%1“</translation>
    </message>
    <message>
        <source>If “%1” is a template&apos;s code, what it puts there may no longer fit.</source>
        <translation>Falls „%1“ Code einer Vorlage ist, passt das dort Eingesetzte womöglich nicht mehr.</translation>
    </message>
    <message>
        <source>Add frontmatter with the line “%1”</source>
        <translation>Frontmatter mit der Zeile „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Split into items</source>
        <translation>In Einträge aufteilen</translation>
    </message>
    <message>
        <source>“#” starts a comment</source>
        <translation>„#“ beginnt einen Kommentar</translation>
    </message>
    <message>
        <source>“#” is part of the text</source>
        <translation>„#“ gehört zum Text</translation>
    </message>
    <message>
        <source>Move the text below the frontmatter</source>
        <translation>Den Text unter das Frontmatter verschieben</translation>
    </message>
    <message>
        <source>Drop the text before the frontmatter</source>
        <translation>Den Text vor dem Frontmatter verwerfen</translation>
    </message>
    <message>
        <source>The edit would change a template&apos;s code. Correct the page in an editor, or leave it if it is a template.</source>
        <translation>Die Änderung würde den Code einer Vorlage verändern. Korrigieren Sie die Seite in einem Editor oder lassen Sie sie, falls sie eine Vorlage ist.</translation>
    </message>
    <message>
        <source>What belongs in place of the zeros is not in the file, so only an earlier version can have it.</source>
        <translation>Was an die Stelle der Nullen gehört, steht nicht in der Datei; nur eine frühere Version kann es enthalten.</translation>
    </message>
    <message>
        <source>It has frontmatter that is hidden, and a new block would bury that. Uncover it first.</source>
        <translation>Sie hat verdecktes Frontmatter, das ein neuer Block begraben würde. Legen Sie es zuerst frei.</translation>
    </message>
    <message>
        <source>Its second frontmatter block may have the type. Merge the two blocks first.</source>
        <translation>Ihr zweiter Frontmatter-Block enthält womöglich den Typ. Führen Sie zuerst beide Blöcke zusammen.</translation>
    </message>
    <message>
        <source>Its first lines look like damaged frontmatter, and a new block would bury them. Correct it in an editor.</source>
        <translation>Ihre ersten Zeilen sehen wie beschädigtes Frontmatter aus, das ein neuer Block begraben würde. Korrigieren Sie es in einem Editor.</translation>
    </message>
    <message>
        <source>Drop line %1, which may be all that lists “%2”: “%3”</source>
        <translation>Zeile %1 verwerfen, die womöglich als einzige „%2“ aufführt: „%3“</translation>
    </message>
    <message>
        <source>Only this file has the line “%1”</source>
        <translation>Nur diese Datei hat die Zeile „%1“</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Zeile.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages look like pk&apos;s, but its index, log, lock and snapshots are not there, so this may be another tool&apos;s folder.</source>
        <translation>Die Seiten sehen wie die von pk aus, aber Index, Protokoll, Sperre und Snapshots fehlen; es könnte also der Ordner eines anderen Programms sein.</translation>
    </message>
    <message>
        <source>An index or log that exists stays as it is. If the index then needs it, Repair brings it up to date.</source>
        <translation>Ein vorhandener Index oder ein vorhandenes Protokoll bleibt unverändert. Falls nötig, bringt „Reparieren“ den Index danach auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>The checkpoints and the search index of this store hold copies of your text. Forgetting erases them for good.

The store itself stays as it is. So do the backups of its repairs, which the Storage page can erase.</source>
        <translation>Die Prüfpunkte und der Suchindex dieses Bestands enthalten Kopien Ihres Texts. Beim Vergessen werden sie unwiderruflich gelöscht.

Der Bestand selbst bleibt unverändert, ebenso die Sicherungen seiner Reparaturen. Diese lassen sich auf der Seite „Speicher“ löschen.</translation>
    </message>
    <message>
        <source>Bindery keeps no copy of anything in this store.</source>
        <translation>Bindery bewahrt aus diesem Bestand keine Kopie auf.</translation>
    </message>
    <message>
        <source>Bindery keeps another %1.</source>
        <translation>Bindery bewahrt weitere %1 auf.</translation>
    </message>
    <message>
        <source>%1 (%2)…</source>
        <translation>%1 (%2)…</translation>
    </message>
    <message>
        <source>Erase: %1</source>
        <translation>Löschen: %1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a kept copy</comment>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Copies that Bindery keeps</source>
        <translation>Von Bindery aufbewahrte Kopien</translation>
    </message>
    <message>
        <source>&amp;Open the Store</source>
        <translation>Bestand ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Erase…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Backups, checkpoints and search indexes hold your text, and outlast their store. Open a store that is gone to compare or restore its checkpoints.</source>
        <translation>Sicherungen, Prüfpunkte und Suchindizes enthalten Ihren Text und überdauern ihren Bestand. Öffnen Sie einen nicht mehr vorhandenen Bestand, um seine Prüfpunkte zu vergleichen oder wiederherzustellen.</translation>
    </message>
    <message>
        <source>Bindery keeps %1</source>
        <translation>Bindery bewahrt %1 auf</translation>
    </message>
    <message>
        <source>Erase a Copy</source>
        <translation>Kopie löschen</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>Bisher nichts.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Set what is removed a&amp;side. Undo brings it back, and the space is freed when you purge.</source>
        <translation>Entferntes bei&amp;seitelegen. Es lässt sich zurückholen, und der Platz wird beim endgültigen Löschen frei.</translation>
    </message>
    <message>
        <source>&amp;Free the space now. No change to the database can then be undone.</source>
        <translation>Platz jetzt &amp;freigeben. Keine Änderung der Datenbank lässt sich dann rückgängig machen.</translation>
    </message>
    <message>
        <source>Keep copie&amp;s of the database and its log until you purge.</source>
        <translation>Kopien der Datenbank und ihres Protokolls bi&amp;s zum endgültigen Löschen aufbewahren.</translation>
    </message>
    <message>
        <source>&amp;Free the space now. The copies are deleted once the repair is verified.</source>
        <translation>Platz jetzt &amp;freigeben. Die Kopien werden gelöscht, sobald die Reparatur bestätigt ist.</translation>
    </message>
    <message>
        <source>Working out the disk space…</source>
        <translation>Speicherplatz wird berechnet…</translation>
    </message>
    <message>
        <source>With its backups and records, the store will take %1, or %2 if you free the space now.</source>
        <translation>Mit Sicherungen und Aufzeichnungen belegt der Bestand dann %1, oder %2, wenn Sie den Platz jetzt freigeben.</translation>
    </message>
    <message>
        <source>F&amp;ree %1</source>
        <translation>%1 f&amp;reigeben</translation>
    </message>
    <message>
        <source>No file needs to be put back.</source>
        <translation>Keine Datei muss zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>These files go back to what they were before the repair:</source>
        <translation>Diese Dateien werden auf den Stand vor der Reparatur zurückgesetzt:</translation>
    </message>
    <message>
        <source>These have changed since, or their backup is gone, so they stay as they are:</source>
        <translation>Diese wurden seitdem geändert oder ihre Sicherung fehlt, daher bleiben sie unverändert:</translation>
    </message>
    <message>
        <source>Mark as Undone</source>
        <translation>Als rückgängig gemacht markieren</translation>
    </message>
    <message>
        <source>Copies That &amp;Bindery Keeps…</source>
        <translation>Von Bindery aufbewahrte &amp;Kopien…</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Without a checkpoint, it cannot tell whether anything has vanished.</source>
        <translation>Ohne Prüfpunkt kann es nicht erkennen, ob etwas verschwunden ist.</translation>
    </message>
    <message>
        <source>The backups of an earlier store at this path remain. “kept” lists them.</source>
        <translation>Die Sicherungen eines früheren Bestands an diesem Pfad bleiben erhalten. „kept“ listet sie auf.</translation>
    </message>
    <message>
        <source>it has too many %TAG directives</source>
        <translation>er hat zu viele %TAG-Anweisungen</translation>
    </message>
    <message>
        <source>The vector index cannot be read: %1</source>
        <translation>Der Vektorindex ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>“%1” is corrupt, so only its whole records are read</source>
        <translation>„%1“ ist defekt, daher werden nur die vollständigen Datensätze gelesen</translation>
    </message>
    <message>
        <source>The page was not checked: its YAML aliases expand over the limit of 10,000 values or 64 MiB.</source>
        <translation>Die Seite wurde nicht geprüft: Ihre YAML-Aliase ergeben mehr als die Grenze von 10.000 Werten oder 64 MiB.</translation>
    </message>
    <message>
        <source>The page was not checked: its reference links expand over the limit of 8 times its size.</source>
        <translation>Die Seite wurde nicht geprüft: Ihre Referenzlinks ergeben mehr als das Achtfache ihrer Größe.</translation>
    </message>
    <message>
        <source>Shorten the link definitions, or move the page out of the store.</source>
        <translation>Kürzen Sie die Linkdefinitionen, oder verschieben Sie die Seite aus dem Bestand.</translation>
    </message>
    <message>
        <source>Its reference links expand over the limit of 8 times its size</source>
        <translation>Ihre Referenzlinks ergeben mehr als das Achtfache ihrer Größe</translation>
    </message>
    <message>
        <source>Its folders are nested over %1 deep</source>
        <translation>Die Ordner darin sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>Its vector would be replaced or lost.</source>
        <translation>Der Vektor würde ersetzt oder ginge verloren.</translation>
    </message>
    <message>
        <source>Some of its fields would change or go.</source>
        <translation>Einige Felder würden sich ändern oder entfallen.</translation>
    </message>
    <message>
        <source>Its copy is damaged</source>
        <translation>Die Kopie ist beschädigt</translation>
    </message>
    <message>
        <source>Restore it from a checkpoint or a backup.</source>
        <translation>Stellen Sie es aus einem Prüfpunkt oder einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Its own program takes no lock that Bindery knows.</source>
        <translation>Das zugehörige Programm setzt keine Sperre, die Bindery kennt.</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Alle Datensätze</translation>
    </message>
    <message>
        <source>The collection “%1”</source>
        <translation>Die Sammlung „%1“</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, so records may be missing. %1.</source>
        <translation>Ein Teil des Bestands ist nicht lesbar, daher können Datensätze fehlen. %1.</translation>
    </message>
    <message>
        <source>It holds only a part of the records, so it is no version of the store</source>
        <translation>Sie enthält nur einen Teil der Datensätze und ist daher keine Version des Bestands</translation>
    </message>
    <message>
        <source>Only the first store has these fields: %1.</source>
        <translation>Nur der erste Bestand hat diese Felder: %1.</translation>
    </message>
    <message>
        <source>Only the second store has these fields: %1.</source>
        <translation>Nur der zweite Bestand hat diese Felder: %1.</translation>
    </message>
    <message>
        <source>The two stores hold the same texts and vectors.</source>
        <translation>Beide Bestände enthalten dieselben Texte und Vektoren.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) only have new ids</source>
        <translation>
            <numerusform>%n Datensatz hat nur eine neue ID</numerusform>
            <numerusform>%n Datensätze haben nur neue IDs</numerusform>
        </translation>
    </message>
    <message>
        <source>  bindery-cli discover [FOLDER]          find stores in the usual places, or below a folder
</source>
        <translation>  bindery-cli discover [FOLDER]          findet Bestände an den üblichen Orten oder unter einem Ordner
</translation>
    </message>
    <message>
        <source>  bindery-cli repair  PATH [options]     show the plan of every safe repair
      --apply                 carry the plan out
      --only CODE,...         take only the safe repairs of these findings
      --choose CODE[=OPTION]  add the repairs that need your decision
      --accept-loss           go on although the plan lists lost items
      --plan DIGEST           refuse any plan but the one that you saw
      --purge                 free the space now; what that deletes cannot come back
      --stopped               state that the store&apos;s own program is not running
</source>
        <translation>  bindery-cli repair  PATH [options]     zeigt den Plan aller sicheren Reparaturen
      --apply                 führt den Plan aus
      --only CODE,...         nimmt nur die sicheren Reparaturen dieser Befunde
      --choose CODE[=OPTION]  ergänzt Reparaturen, die Ihre Entscheidung brauchen
      --accept-loss           fährt fort, obwohl der Plan verlorene Einträge nennt
      --plan DIGEST           lehnt jeden anderen als den gezeigten Plan ab
      --purge                 gibt den Platz sofort frei; Gelöschtes kommt nicht zurück
      --stopped               bestätigt, dass das zugehörige Programm nicht läuft
</translation>
    </message>
    <message>
        <source>  bindery-cli promote PATH VERSION       show the plan that makes a version the live one;
                                         takes --apply, --accept-loss, --plan and --stopped
      --item ID, --missing    restore only that item, or those that were lost
</source>
        <translation>  bindery-cli promote PATH VERSION       zeigt den Plan, der eine Version aktiviert;
                                         akzeptiert --apply, --accept-loss, --plan und --stopped
      --item ID, --missing    stellt nur diesen Eintrag oder die verlorenen wieder her
</translation>
    </message>
    <message>
        <source>  bindery-cli checkpoint PATH            keep a copy of what the store holds now
</source>
        <translation>  bindery-cli checkpoint PATH            bewahrt eine Kopie des jetzigen Inhalts auf
</translation>
    </message>
    <message>
        <source>  bindery-cli search  PATH TEXT          search titles and text
</source>
        <translation>  bindery-cli search  PATH TEXT          durchsucht Titel und Text
</translation>
    </message>
    <message>
        <source>  bindery-cli undo    PATH [--id N] [--stopped]   revert the latest repair, or number N
</source>
        <translation>  bindery-cli undo    PATH [--id N] [--stopped]   macht die letzte Reparatur oder Nummer N rückgängig
</translation>
    </message>
    <message>
        <source>  bindery-cli history PATH               list past repairs
</source>
        <translation>  bindery-cli history PATH               listet frühere Reparaturen auf
</translation>
    </message>
    <message>
        <source>  bindery-cli purge   PATH               delete their backups, which ends undo
</source>
        <translation>  bindery-cli purge   PATH               löscht deren Sicherungen; undo ist dann nicht mehr möglich
</translation>
    </message>
    <message>
        <source>  bindery-cli kept    [--erase ID]       list all that Bindery keeps, or erase one copy
</source>
        <translation>  bindery-cli kept    [--erase ID]       listet alle aufbewahrten Kopien auf oder löscht eine
</translation>
    </message>
    <message>
        <source>  bindery-cli demo    FOLDER             write small damaged stores to try
</source>
        <translation>  bindery-cli demo    FOLDER             schreibt kleine beschädigte Bestände zum Ausprobieren
</translation>
    </message>
    <message>
        <source>Inspect and repair knowledge bases.</source>
        <translation>Wissensdatenbanken prüfen und reparieren.</translation>
    </message>
    <message>
        <source>  --json          print one JSON object
  --format NAME   pick one of several stores at PATH by its format

Exit status: 0 done; 1 problems remain, or the sides differ; 2 bad usage or not a store;
3 could not read, or rolled back; 4 refused with nothing changed; 5 partly applied or not settled.</source>
        <translation>  --json          gibt ein JSON-Objekt aus
  --format NAME   wählt einen von mehreren Beständen unter PATH nach seinem Format

Exit-Status: 0 erledigt; 1 Probleme bleiben oder die Seiten weichen ab; 2 falscher Aufruf oder kein Bestand;
3 unlesbar oder zurückgerollt; 4 abgelehnt, nichts geändert; 5 teilweise angewendet oder nicht bereinigt.</translation>
    </message>
    <message>
        <source>%1. Repair the store first, or put the whole version in its place</source>
        <translation>%1. Reparieren Sie zuerst den Bestand, oder ersetzen Sie ihn durch die ganze Version</translation>
    </message>
    <message>
        <source>Another record has the id of “%1” now, so it comes back as “%2”.</source>
        <translation>Die ID von „%1“ gehört jetzt einem anderen Datensatz, daher kommt er als „%2“ zurück.</translation>
    </message>
    <message>
        <source>That is a store of another format (%1). It can be compared and exported, but not restored from</source>
        <translation>Das ist ein Bestand in einem anderen Format (%1). Er lässt sich vergleichen und exportieren, taugt aber nicht zum Wiederherstellen</translation>
    </message>
    <message>
        <source>It changed while it was being copied</source>
        <translation>Die Datei hat sich beim Kopieren geändert</translation>
    </message>
    <message>
        <source>Writing it needs %1 of free space, and the disk has %2</source>
        <translation>Zum Schreiben sind %1 freier Platz nötig, und der Datenträger hat %2</translation>
    </message>
    <message>
        <source>It belongs with a file that cannot be put back, so it stays as the repair made it.</source>
        <translation>Sie gehört zu einer Datei, die sich nicht zurücklegen lässt, und bleibt daher so, wie die Reparatur sie hinterlassen hat.</translation>
    </message>
    <message>
        <source>The files that belong with it are neither all old nor all new, so it stays out of the store. Its old version is kept as %1.</source>
        <translation>Die zugehörigen Dateien sind weder alle alt noch alle neu, daher bleibt sie außerhalb des Bestands. Ihre alte Version liegt unter %1.</translation>
    </message>
    <message>
        <source>A group can only write it or set it aside, and only once</source>
        <translation>Eine Gruppe kann sie nur schreiben oder beiseitelegen, und das nur einmal</translation>
    </message>
    <message>
        <source>Bindery only reads this format (%1): it does not know how to change one safely.</source>
        <translation>Bindery liest dieses Format (%1) nur: Es weiß nicht, wie man es sicher ändert.</translation>
    </message>
    <message>
        <source>Take %1 away meanwhile, and put it back unchanged</source>
        <translation>%1 vorübergehend wegnehmen und unverändert zurücklegen</translation>
    </message>
    <message>
        <source>Write %1 anew (%2)</source>
        <translation>%1 neu schreiben (%2)</translation>
    </message>
    <message>
        <source>Create %1 (%2)</source>
        <translation>%1 anlegen (%2)</translation>
    </message>
    <message>
        <source>Its new content is not what was planned</source>
        <translation>Der neue Inhalt ist nicht der geplante</translation>
    </message>
    <message>
        <source>Their texts, fields and vectors are the same, so nothing is lost.</source>
        <translation>Ihre Texte, Felder und Vektoren sind gleich, es geht also nichts verloren.</translation>
    </message>
    <message>
        <source>Its opcodes do not fit together</source>
        <translation>Seine Opcodes passen nicht zusammen</translation>
    </message>
    <message>
        <source>It holds more values than Bindery reads</source>
        <translation>Es enthält mehr Werte, als Bindery liest</translation>
    </message>
    <message>
        <source>Bindery checks that each file loads, that the live indexes are whole and hold the memories, and the rows with a vector for duplicates and failed vectors. It cannot tell whether a vector fits its text.</source>
        <translation>Bindery prüft, ob jede Datei lädt, ob die aktiven Indizes vollständig sind und die Erinnerungen enthalten, und die Zeilen mit Vektor auf Duplikate und missglückte Vektoren. Ob ein Vektor zu seinem Text passt, kann es nicht erkennen.</translation>
    </message>
    <message>
        <source>Its migrations (%1) are not those of any release up to Chroma 1.5, so Bindery only reads it.</source>
        <translation>Ihre Migrationen (%1) entsprechen keiner Version bis Chroma 1.5, daher liest Bindery sie nur.</translation>
    </message>
    <message>
        <source>Its queue keeps each write until it is pruned, and with it the documents and metadata of records that were deleted since.</source>
        <translation>Die Warteschlange behält jeden Schreibvorgang, bis sie bereinigt wird, und damit auch Dokumente und Metadaten inzwischen gelöschter Datensätze.</translation>
    </message>
    <message>
        <source>Erase them from the queue, if they must be gone.</source>
        <translation>Tilgen Sie sie aus der Warteschlange, wenn sie verschwinden müssen.</translation>
    </message>
    <message>
        <source>No collection has this folder. Deleting one leaves its vectors behind (%1).</source>
        <translation>Zu diesem Ordner gehört keine Sammlung. Wird eine gelöscht, bleiben ihre Vektoren zurück (%1).</translation>
    </message>
    <message>
        <source>Deleting a collection or a database can leave them behind. Records: %1. Segments: %2. Queue rows: %3.</source>
        <translation>Sie können zurückbleiben, wenn eine Sammlung oder Datenbank gelöscht wird. Datensätze: %1. Segmente: %2. Zeilen der Warteschlange: %3.</translation>
    </message>
    <message>
        <source>The records still have their text. One reads “%1”.</source>
        <translation>Die Datensätze haben noch ihren Text. Einer lautet „%1“.</translation>
    </message>
    <message>
        <source>Delete them, and compact the database.</source>
        <translation>Löschen Sie sie und verdichten Sie die Datenbank.</translation>
    </message>
    <message>
        <source>Rebuild the search graph. Every vector stays as it is.</source>
        <translation>Bauen Sie den Suchgraphen neu auf. Jeder Vektor bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Rebuild the search graph, which frees them.</source>
        <translation>Bauen Sie den Suchgraphen neu auf. Das gibt sie frei.</translation>
    </message>
    <message>
        <source>Bindery checks the database, the queue, that each record has its vector, and for duplicates, blank texts and failed vectors. It cannot tell whether a vector fits its text.</source>
        <translation>Bindery prüft die Datenbank, die Warteschlange, ob jeder Datensatz seinen Vektor hat, und auf Duplikate, leere Texte und missglückte Vektoren. Ob ein Vektor zu seinem Text passt, kann es nicht erkennen.</translation>
    </message>
    <message>
        <source>The folder&apos;s vectors, its id map and the records do not all agree.</source>
        <translation>Die Vektoren des Ordners, seine ID-Zuordnung und die Datensätze stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Bindery does not know the distance “%1”.</source>
        <translation>Bindery kennt das Abstandsmaß „%1“ nicht.</translation>
    </message>
    <message>
        <source>link_lists.bin is too large to be backed up. It holds only links, so delete it, and then rebuild the search graph.</source>
        <translation>link_lists.bin ist zu groß für eine Sicherung. Die Datei enthält nur Verbindungen. Löschen Sie sie und bauen Sie dann den Suchgraphen neu auf.</translation>
    </message>
    <message>
        <source>The lengths of some vectors are lost.</source>
        <translation>Die Längen einiger Vektoren sind verloren.</translation>
    </message>
    <message>
        <source>The search graph cannot be searched. %1</source>
        <translation>Der Suchgraph lässt sich nicht durchsuchen. %1</translation>
    </message>
    <message>
        <source>Slot %1 links to slots that are not on its level</source>
        <translation>Slot %1 verweist auf Slots, die nicht auf seiner Ebene liegen</translation>
    </message>
    <message>
        <source>Its entry into the graph is not on the top level</source>
        <translation>Der Einstiegspunkt in den Graphen liegt nicht auf der obersten Ebene</translation>
    </message>
    <message>
        <source>The store has changed since the scan. Scan again</source>
        <translation>Der Bestand hat sich seit der Prüfung geändert. Prüfen Sie neu</translation>
    </message>
    <message>
        <source>Bindery checks each record by the rules of veryfront, its source file, and for duplicates, blank texts and failed embeddings. It cannot tell whether an embedding fits its text.</source>
        <translation>Bindery prüft jeden Datensatz nach den Regeln von veryfront, seine Quelldatei, und auf Duplikate, leere Texte und missglückte Embeddings. Ob ein Embedding zu seinem Text passt, kann es nicht erkennen.</translation>
    </message>
    <message>
        <source>Searching for each record: %1 of %2</source>
        <translation>Jeder Datensatz wird gesucht: %1 von %2</translation>
    </message>
    <message>
        <source>Building the search graph: %1 of %2</source>
        <translation>Der Suchgraph wird aufgebaut: %1 von %2</translation>
    </message>
    <message>
        <source>The query has %1 dimensions, and the collection&apos;s vectors have %2. It probably comes from another model</source>
        <translation>Die Abfrage hat %1 Dimensionen, die Vektoren der Sammlung haben %2. Sie stammt wohl von einem anderen Modell</translation>
    </message>
    <message>
        <source>Remove those records, and add them again in the application.</source>
        <translation>Entfernen Sie diese Datensätze und fügen Sie sie in der Anwendung erneut hinzu.</translation>
    </message>
    <message>
        <source>Vector is not finite</source>
        <translation>Vektor nicht endlich</translation>
    </message>
    <message>
        <source>Remove the records whose vector is not finite</source>
        <translation>Datensätze mit nicht endlichem Vektor entfernen</translation>
    </message>
    <message>
        <source>They have no distance to any query, so a search cannot rank them.</source>
        <translation>Sie haben zu keiner Abfrage einen Abstand, daher kann eine Suche sie nicht einordnen.</translation>
    </message>
    <message>
        <source>Surplus copy</source>
        <translation>Überzählige Kopie</translation>
    </message>
    <message>
        <source>Remove the surplus copies, and keep the oldest of each</source>
        <translation>Überzählige Kopien entfernen und jeweils die älteste behalten</translation>
    </message>
    <message>
        <source>An older record has the same text, fields and vector, as when a source is added twice. Copies crowd other answers out of the results.</source>
        <translation>Ein älterer Datensatz hat denselben Text, dieselben Felder und denselben Vektor, etwa weil eine Quelle zweimal hinzugefügt wurde. Kopien verdrängen andere Antworten aus den Ergebnissen.</translation>
    </message>
    <message>
        <source>Remove the copies. The oldest of each stays.</source>
        <translation>Entfernen Sie die Kopien. Die jeweils älteste bleibt.</translation>
    </message>
    <message>
        <source>Blank text</source>
        <translation>Leerer Text</translation>
    </message>
    <message>
        <source>Remove the records with a blank text</source>
        <translation>Datensätze mit leerem Text entfernen</translation>
    </message>
    <message>
        <source>They are empty or white space, and can take the place of an answer.</source>
        <translation>Sie sind leer oder bestehen aus Leerraum und können den Platz einer Antwort einnehmen.</translation>
    </message>
    <message>
        <source>Remove those records. If their sources have text, it was not extracted.</source>
        <translation>Entfernen Sie diese Datensätze. Falls ihre Quellen Text enthalten, wurde er nicht ausgelesen.</translation>
    </message>
    <message>
        <source>Vector of zeros</source>
        <translation>Nullvektor</translation>
    </message>
    <message>
        <source>Remove the records whose vector is all zeros</source>
        <translation>Datensätze mit Nullvektor entfernen</translation>
    </message>
    <message>
        <source>Some programs store zeros when an embedding call fails. No search finds such a text by its meaning.</source>
        <translation>Manche Programme speichern Nullen, wenn ein Embedding-Aufruf scheitert. Keine Suche findet einen solchen Text nach seiner Bedeutung.</translation>
    </message>
    <message>
        <source>Vector shared with another text</source>
        <translation>Vektor eines anderen Textes</translation>
    </message>
    <message>
        <source>Remove the records that share a vector</source>
        <translation>Datensätze mit gemeinsamem Vektor entfernen</translation>
    </message>
    <message>
        <source>No search can tell them apart. An embedding call has failed, or the model saw only what they have in common, such as the start of long texts.</source>
        <translation>Keine Suche kann sie unterscheiden. Ein Embedding-Aufruf ist gescheitert, oder das Modell sah nur ihr Gemeinsames, etwa den Anfang langer Texte.</translation>
    </message>
    <message>
        <source>Vector of another length</source>
        <translation>Vektor anderer Länge</translation>
    </message>
    <message>
        <source>Remove the records whose vector has another length</source>
        <translation>Datensätze mit einem Vektor anderer Länge entfernen</translation>
    </message>
    <message>
        <source>Nearly all other vectors have length 1. These come from another model, or were not normalised.</source>
        <translation>Fast alle anderen Vektoren haben die Länge 1. Diese stammen von einem anderen Modell oder wurden nicht normiert.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Sources: %1.</source>
        <translation>Quellen: %1.</translation>
    </message>
    <message>
        <source>Not found by its own vector</source>
        <translation>Mit eigenem Vektor nicht gefunden</translation>
    </message>
    <message>
        <source>No path in the search graph leads to them, so no query returns them.</source>
        <translation>Kein Weg im Suchgraphen führt zu ihnen, daher liefert keine Abfrage sie.</translation>
    </message>
    <message numerus="yes">
        <source>The links of %n slot(s) loop back to the slot itself.</source>
        <translation>
            <numerusform>Die Verbindungen von %n Slot führen zu ihm selbst zurück.</numerusform>
            <numerusform>Die Verbindungen von %n Slots führen zu ihnen selbst zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut off from the search graph</source>
        <translation>Vom Suchgraphen abgeschnitten</translation>
    </message>
    <message>
        <source>The search graph leads a query past them, even one for their own vector. Deletes and updates do that over time.</source>
        <translation>Der Suchgraph führt eine Abfrage an ihnen vorbei, selbst eine nach ihrem eigenen Vektor. Löschungen und Änderungen bewirken das mit der Zeit.</translation>
    </message>
    <message>
        <source>Only a sample of %1 of the %2 records was searched for, and %3 of those were missed. That would make about %4 in all.</source>
        <translation>Gesucht wurde nur eine Stichprobe von %1 der %2 Datensätze, und %3 davon wurden verfehlt. Insgesamt wären das etwa %4.</translation>
    </message>
    <message>
        <source>Searched for by their own vector</source>
        <translation>Mit eigenem Vektor gesucht</translation>
    </message>
    <message>
        <source>Missed, in a sample</source>
        <translation>In Stichprobe verfehlt</translation>
    </message>
    <message>
        <source>Missed by search</source>
        <translation>Von der Suche verfehlt</translation>
    </message>
    <message>
        <source>This store has no collection of records</source>
        <translation>Dieser Bestand hat keine Sammlung von Datensätzen</translation>
    </message>
    <message>
        <source>Name one of the collections: %1</source>
        <translation>Nennen Sie eine der Sammlungen: %1</translation>
    </message>
    <message>
        <source>There is no record “%1”</source>
        <translation>Es gibt keinen Datensatz „%1“</translation>
    </message>
    <message>
        <source>Several records have the id “%1”. Name one, such as “%2” or “%3”</source>
        <translation>Mehrere Datensätze haben die ID „%1“. Nennen Sie einen, etwa „%2“ oder „%3“</translation>
    </message>
    <message>
        <source>No record has the source “%1”</source>
        <translation>Kein Datensatz hat die Quelle „%1“</translation>
    </message>
    <message>
        <source>The vector holds NaN, infinity or a number that is too large</source>
        <translation>Der Vektor enthält NaN, Unendlich oder eine zu große Zahl</translation>
    </message>
    <message>
        <source>The command was cancelled</source>
        <translation>Der Befehl wurde abgebrochen</translation>
    </message>
    <message>
        <source>The command printed more than %1, which is no vector</source>
        <translation>Der Befehl gab mehr als %1 aus, und das ist kein Vektor</translation>
    </message>
    <message>
        <source>The command did not finish within %1 s</source>
        <translation>Der Befehl wurde nicht innerhalb von %1 s fertig</translation>
    </message>
    <message>
        <source>There is nothing where a JSON array of numbers should be</source>
        <translation>Wo ein JSON-Array aus Zahlen stehen sollte, steht nichts</translation>
    </message>
    <message>
        <source>This is not a JSON array of numbers, such as [0.1, 0.2]: “%1”</source>
        <translation>Das ist kein JSON-Array aus Zahlen wie [0.1, 0.2]: „%1“</translation>
    </message>
    <message>
        <source>The command could not be started: %1</source>
        <translation>Der Befehl ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>The command failed with status %1</source>
        <translation>Der Befehl scheiterte mit Status %1</translation>
    </message>
    <message>
        <source>The command crashed</source>
        <translation>Der Befehl ist abgestürzt</translation>
    </message>
    <message>
        <source>The command printed no vector. %1</source>
        <translation>Der Befehl gab keinen Vektor aus. %1</translation>
    </message>
    <message>
        <source>“%1” has no vector</source>
        <translation>„%1“ hat keinen Vektor</translation>
    </message>
    <message>
        <source>The vector of “%1” holds NaN or infinity</source>
        <translation>Der Vektor von „%1“ enthält NaN oder Unendlich</translation>
    </message>
    <message>
        <source>Its rank is %1, so a search for the nearest %2 does not return it.</source>
        <translation>Er steht auf Rang %1, daher liefert eine Suche nach den nächsten %2 ihn nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n surplus copy(ies) come before it. Without those its rank would be %1.</source>
        <translation>
            <numerusform>%n überzählige Kopie steht vor ihm. Ohne sie stünde er auf Rang %1.</numerusform>
            <numerusform>%n überzählige Kopien stehen vor ihm. Ohne sie stünde er auf Rang %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no vector that can be compared with the query.</source>
        <translation>Er hat keinen Vektor, der sich mit der Abfrage vergleichen lässt.</translation>
    </message>
    <message>
        <source>Rebuilding the search graph cures that.</source>
        <translation>Ein Neuaufbau des Suchgraphen behebt das.</translation>
    </message>
    <message>
        <source>Its rank is %1, so it is among the nearest %2.</source>
        <translation>Er steht auf Rang %1 und gehört damit zu den nächsten %2.</translation>
    </message>
    <message>
        <source>Its rank is %1, but no path in the search graph leads to it, so no query returns it.</source>
        <translation>Er steht auf Rang %1, aber kein Weg im Suchgraphen führt zu ihm, daher liefert keine Abfrage ihn.</translation>
    </message>
    <message>
        <source>Its rank is %1, but the search graph leads this query past it.</source>
        <translation>Er steht auf Rang %1, aber der Suchgraph führt diese Abfrage an ihm vorbei.</translation>
    </message>
    <message>
        <source>A rebuilt graph, or a higher ef_search, makes that rarer.</source>
        <translation>Ein neu aufgebauter Graph oder ein höheres ef_search macht das seltener.</translation>
    </message>
    <message>
        <source>Other records are just as near, and fill the nearest %1.</source>
        <translation>Andere Datensätze sind ebenso nah und füllen die nächsten %1.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a record that is a duplicate</comment>
        <translation>Kopie</translation>
    </message>
    <message numerus="yes">
        <source>The query was compared with %n vector(s).</source>
        <translation>
            <numerusform>Die Abfrage wurde mit %n Vektor verglichen.</numerusform>
            <numerusform>Die Abfrage wurde mit %n Vektoren verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store&apos;s own program does the same, without a search graph.</source>
        <translation>Das Programm des Bestands tut dasselbe, ohne Suchgraphen.</translation>
    </message>
    <message>
        <source>The search graph misses none of the nearest.</source>
        <translation>Der Suchgraph verfehlt keinen der nächsten.</translation>
    </message>
    <message numerus="yes">
        <source>The search graph misses %n of the nearest.</source>
        <translation>
            <numerusform>Der Suchgraph verfehlt %n der nächsten.</numerusform>
            <numerusform>Der Suchgraph verfehlt %n der nächsten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The query is all zeros, so it has no direction to compare</source>
        <translation>Die Abfrage besteht nur aus Nullen und hat daher keine Richtung zum Vergleichen</translation>
    </message>
    <message>
        <source>The search graph was walked, and has not yet been searched for each record.</source>
        <translation>Der Suchgraph wurde durchlaufen, aber noch nicht nach jedem Datensatz durchsucht.</translation>
    </message>
    <message>
        <source>The search graph was searched for each record in it.</source>
        <translation>Der Suchgraph wurde nach jedem seiner Datensätze durchsucht.</translation>
    </message>
    <message>
        <source>The search graph was searched for a sample, %1 of its %2 records. A deep check searches for all.</source>
        <translation>Der Suchgraph wurde nach einer Stichprobe durchsucht, %1 seiner %2 Datensätze. Eine gründliche Prüfung sucht alle.</translation>
    </message>
    <message>
        <source>There is not enough memory to hold all vectors</source>
        <translation>Der Arbeitsspeicher reicht nicht für alle Vektoren</translation>
    </message>
    <message>
        <source>No graph with these settings was found in which a search finds every record</source>
        <translation>Mit diesen Einstellungen fand sich kein Graph, in dem eine Suche jeden Datensatz findet</translation>
    </message>
    <message>
        <source>Give the query in one way: --item ID, --vector FILE or --text TEXT.</source>
        <translation>Geben Sie die Abfrage auf eine Weise an: --item ID, --vector FILE oder --text TEXT.</translation>
    </message>
    <message>
        <source>--text and --embed-with go together. The command gets the text on standard input, and prints a JSON array of numbers.</source>
        <translation>--text und --embed-with gehören zusammen. Der Befehl erhält den Text auf der Standardeingabe und gibt ein JSON-Array aus Zahlen aus.</translation>
    </message>
    <message>
        <source>--vector takes the name of a file.</source>
        <translation>--vector erwartet den Namen einer Datei.</translation>
    </message>
    <message>
        <source>--top and --timeout each take a number above 0.</source>
        <translation>--top und --timeout erwarten jeweils eine Zahl über 0.</translation>
    </message>
    <message>
        <source>  bindery-cli remove  PATH [options]     show the plan that removes records; takes --apply,
                                         --accept-loss, --plan and --stopped
      --item ID, --source S   that record, or all from that source; each may be repeated
      --collection NAME       only in that collection
</source>
        <translation>  bindery-cli remove  PATH [options]     zeigt den Plan, der Datensätze entfernt; nimmt
                                         --apply, --accept-loss, --plan und --stopped
      --item ID, --source S   diesen Datensatz oder alle aus dieser Quelle; wiederholbar
      --collection NAME       nur in dieser Sammlung
</translation>
    </message>
    <message>
        <source>  bindery-cli nearest PATH [options]     the records nearest to a query, and what the owner returns
      --item ID               ask with that record&apos;s vector
      --vector FILE           ask with a JSON array of numbers
      --text TEXT --embed-with COMMAND [--timeout SECONDS]   ask with a text
      --expect ID             give that record&apos;s rank, and why it would be missed
      --collection NAME, --top N   where to look, and how many to list
</source>
        <translation>  bindery-cli nearest PATH [options]     zeigt die nächsten Datensätze und was das Programm liefert
      --item ID               fragt mit dem Vektor dieses Datensatzes
      --vector FILE           fragt mit einem JSON-Array aus Zahlen
      --text TEXT --embed-with COMMAND [--timeout SECONDS]   fragt mit einem Text
      --expect ID             nennt den Rang dieses Datensatzes und warum er verfehlt würde
      --collection NAME, --top N   wo gesucht und wie viele aufgelistet werden
</translation>
    </message>
    <message>
        <source>  bindery-cli export  PATH COLLECTION FILE   write a collection as JSON Lines
      --from VERSION          as it is in that version
      --item ID, --source S   only that record, or those from that source
</source>
        <translation>  bindery-cli export  PATH COLLECTION FILE   schreibt eine Sammlung als JSON Lines
      --from VERSION          so, wie sie in dieser Version ist
      --item ID, --source S   nur diesen Datensatz oder die aus dieser Quelle
</translation>
    </message>
    <message>
        <source>The nearest of all</source>
        <translation>Die nächsten von allen</translation>
    </message>
    <message>
        <source>What the search graph returns</source>
        <translation>Was der Suchgraph liefert</translation>
    </message>
    <message>
        <source>This store has no vectors. “search” looks for words in it.</source>
        <translation>Dieser Bestand hat keine Vektoren. „search“ sucht darin nach Wörtern.</translation>
    </message>
    <message>
        <source>Name the records, with --item ID or --source SOURCE.</source>
        <translation>Nennen Sie die Datensätze mit --item ID oder --source SOURCE.</translation>
    </message>
    <message>
        <source>--item and --source apply to the store as it is now.</source>
        <translation>--item und --source gelten für den Bestand, wie er jetzt ist.</translation>
    </message>
    <message>
        <source>It is removed.</source>
        <translation>Er wird entfernt.</translation>
    </message>
    <message>
        <source>It is removed. It reads “%1”.</source>
        <translation>Er wird entfernt. Er lautet „%1“.</translation>
    </message>
    <message>
        <source>Its source is %1.</source>
        <translation>Seine Quelle ist %1.</translation>
    </message>
    <message>
        <source>“%1” changes the same file as the removal. Apply that first, by itself.</source>
        <translation>„%1“ ändert dieselbe Datei wie das Entfernen. Wenden Sie das zuerst allein an.</translation>
    </message>
    <message>
        <source>The store no longer has the record “%1”.</source>
        <translation>Der Bestand hat den Datensatz „%1“ nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n record(s)</source>
        <translation>
            <numerusform>%n Datensatz entfernen</numerusform>
            <numerusform>%n Datensätze entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) go. Their ids, words and vectors stay in the indexes, where agentmemory passes over them.</source>
        <translation>
            <numerusform>%n Zeile entfällt. Ihre ID, ihre Wörter und ihr Vektor bleiben in den Indizes, wo agentmemory sie übergeht.</numerusform>
            <numerusform>%n Zeilen entfallen. Ihre IDs, Wörter und Vektoren bleiben in den Indizes, wo agentmemory sie übergeht.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” does not load as it is. Repair that first.</source>
        <translation>„%1“ lädt so nicht. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>Chroma leaves these behind each time that a database is deleted.</source>
        <translation>Chroma lässt sie jedes Mal zurück, wenn eine Datenbank gelöscht wird.</translation>
    </message>
    <message>
        <source>Deletes and updates cut records off over time.</source>
        <translation>Löschungen und Änderungen schneiden mit der Zeit Datensätze ab.</translation>
    </message>
    <message>
        <source>The embedding model probably fails on some texts.</source>
        <translation>Das Embedding-Modell scheitert wohl an manchen Texten.</translation>
    </message>
    <message>
        <source>Chroma would fail on its search index. Repair that first</source>
        <translation>Chroma würde an seinem Suchindex scheitern. Reparieren Sie das zuerst</translation>
    </message>
    <message>
        <source>Chroma could not change the vector folder of “%1”. Repair it first. Failing that, delete the collection with Chroma, create it again, and restore its records</source>
        <translation>Chroma könnte den Vektorordner von „%1“ nicht ändern. Reparieren Sie ihn zuerst. Geht das nicht, löschen Sie die Sammlung mit Chroma, legen Sie sie neu an und stellen Sie ihre Datensätze wieder her</translation>
    </message>
    <message>
        <source>“%1” has a list among its fields, and this store is from before Chroma had those</source>
        <translation>„%1“ hat eine Liste unter seinen Feldern, und dieser Bestand ist älter als Listen in Chroma</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) leave the tables at once. Chroma takes their vectors out of its search when it next uses the collection.</source>
        <translation>
            <numerusform>%n Datensatz verlässt die Tabellen sofort. Chroma nimmt seinen Vektor aus der Suche, wenn es die Sammlung das nächste Mal benutzt.</numerusform>
            <numerusform>%n Datensätze verlassen die Tabellen sofort. Chroma nimmt ihre Vektoren aus der Suche, wenn es die Sammlung das nächste Mal benutzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), with new links.</source>
        <translation>
            <numerusform>Derselbe %n Vektor, mit neuen Verbindungen.</numerusform>
            <numerusform>Dieselben %n Vektoren, mit neuen Verbindungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their lengths, in their new order.</source>
        <translation>Ihre Längen, in der neuen Reihenfolge.</translation>
    </message>
    <message>
        <source>The upper levels of the new graph.</source>
        <translation>Die oberen Ebenen des neuen Graphen.</translation>
    </message>
    <message>
        <source>Its size, and where a search starts.</source>
        <translation>Seine Größe und wo eine Suche beginnt.</translation>
    </message>
    <message>
        <source>“%1” lacks a segment, so these rows may be its own. Restore a backup.</source>
        <translation>„%1“ fehlt ein Segment, daher könnten diese Zeilen dazugehören. Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>“%1” may lack vectors, and these queue rows may have them. Keep them until it is whole.</source>
        <translation>„%1“ fehlen vielleicht Vektoren, die in diesen Zeilen der Warteschlange stehen. Behalten Sie sie, bis die Sammlung vollständig ist.</translation>
    </message>
    <message>
        <source>“%1” has vectors without a record, so these records may be its own. Restore a backup.</source>
        <translation>„%1“ hat Vektoren ohne Datensatz, daher könnten diese Datensätze dazugehören. Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Chroma never reads them again. Records: %1. Segments: %2. Queue rows: %3.</source>
        <translation>Chroma liest sie nie wieder. Datensätze: %1. Segmente: %2. Zeilen der Warteschlange: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Their collection may have been lost and not deleted, and %n record(s) go. One reads “%1”.</source>
        <translation>
            <numerusform>Die Sammlung könnte verloren gegangen und nicht gelöscht worden sein, und %n Datensatz entfällt. Er lautet „%1“.</numerusform>
            <numerusform>Die Sammlung könnte verloren gegangen und nicht gelöscht worden sein, und %n Datensätze entfallen. Einer lautet „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue rows of %n deleted record(s) lose their documents and metadata. Their vectors stay until Chroma prunes the queue.</source>
        <translation>
            <numerusform>Die Warteschlangenzeilen von %n gelöschten Datensatz verlieren Dokumente und Metadaten. Ihre Vektoren bleiben, bis Chroma die Warteschlange bereinigt.</numerusform>
            <numerusform>Die Warteschlangenzeilen von %n gelöschten Datensätzen verlieren Dokumente und Metadaten. Ihre Vektoren bleiben, bis Chroma die Warteschlange bereinigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup of this repair holds the texts until you purge, and so may a checkpoint.</source>
        <translation>Die Sicherung dieser Reparatur enthält die Texte, bis Sie sie endgültig löschen, ebenso vielleicht ein Prüfpunkt.</translation>
    </message>
    <message>
        <source>Delete the rows of deleted collections</source>
        <translation>Zeilen gelöschter Sammlungen löschen</translation>
    </message>
    <message>
        <source>Erase the deleted texts of “%1”</source>
        <translation>Gelöschte Texte von „%1“ tilgen</translation>
    </message>
    <message>
        <source>Rebuild the search graph of “%1”</source>
        <translation>Suchgraphen von „%1“ neu aufbauen</translation>
    </message>
    <message>
        <source>Every vector stays, bit for bit, and is linked anew so that a search for it finds it. Other queries may then give other results.</source>
        <translation>Jeder Vektor bleibt Bit für Bit erhalten und wird neu verbunden, sodass eine Suche nach ihm ihn findet. Andere Abfragen können danach andere Ergebnisse liefern.</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted vector(s) go.</source>
        <translation>
            <numerusform>%n gelöschter Vektor entfällt.</numerusform>
            <numerusform>%n gelöschte Vektoren entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo works until Chroma next saves this folder.</source>
        <translation>Rückgängigmachen geht, bis Chroma diesen Ordner das nächste Mal speichert.</translation>
    </message>
    <message>
        <source>Chroma is to build this folder anew.</source>
        <translation>Chroma soll diesen Ordner neu aufbauen.</translation>
    </message>
    <message>
        <source>veryfront rejects the store as it is. Repair that first.</source>
        <translation>veryfront lehnt den Bestand so ab. Reparieren Sie das zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) go, each with all its chunks and embeddings.</source>
        <translation>
            <numerusform>%n Dokument entfällt, mit all seinen Chunks und Embeddings.</numerusform>
            <numerusform>%n Dokumente entfallen, jeweils mit allen Chunks und Embeddings.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery removes nothing from a store of this format (%1). Use its own program.</source>
        <translation>Aus einem Bestand dieses Formats (%1) entfernt Bindery nichts. Verwenden Sie dessen eigenes Programm.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Search with this record&apos;s own vector, and see whether it comes back.</source>
        <translation>Mit dem eigenen Vektor dieses Datensatzes suchen und sehen, ob er zurückkommt.</translation>
    </message>
    <message numerus="yes">
        <source>%n Selected Record(s)…</source>
        <translation>
            <numerusform>%n ausgewählter Datensatz…</numerusform>
            <numerusform>%n ausgewählte Datensätze…</numerusform>
        </translation>
    </message>
    <message>
        <source>All %1 from “%2”…</source>
        <translation>Alle %1 aus „%2“…</translation>
    </message>
    <message>
        <source>Ask with a record, a vector or a text, and see which records are nearest.</source>
        <translation>Fragen Sie mit einem Datensatz, Vektor oder Text, welche Datensätze am nächsten liegen.</translation>
    </message>
    <message>
        <source>Embedding command</source>
        <translation>Embedding-Befehl</translation>
    </message>
    <message>
        <source>It gets the text on standard input, and prints a JSON array of numbers</source>
        <translation>Er erhält den Text auf der Standardeingabe und gibt ein JSON-Array aus Zahlen aus</translation>
    </message>
    <message>
        <source>Expected record</source>
        <translation>Erwarteter Datensatz</translation>
    </message>
    <message>
        <source>The id of a record that should come back, if you have one in mind</source>
        <translation>Die ID eines Datensatzes, der zurückkommen sollte, falls Sie einen im Sinn haben</translation>
    </message>
    <message>
        <source>Ask with</source>
        <translation>Fragen mit</translation>
    </message>
    <message>
        <source>A record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>A vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The id of a record</source>
        <translation>Die ID eines Datensatzes</translation>
    </message>
    <message>
        <source>A JSON array, such as [0.1, 0.2]</source>
        <translation>Ein JSON-Array wie [0.1, 0.2]</translation>
    </message>
    <message>
        <source>A question, as your application would ask it</source>
        <translation>Eine Frage, wie Ihre Anwendung sie stellen würde</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>The store has not been read in full, so it cannot be asked.</source>
        <translation>Der Bestand wurde nicht vollständig gelesen und lässt sich daher nicht abfragen.</translation>
    </message>
    <message>
        <source>Bindery has no model of its own. Give the command that embeds a text for this store.</source>
        <translation>Bindery hat kein eigenes Modell. Geben Sie den Befehl an, der für diesen Bestand das Embedding eines Textes berechnet.</translation>
    </message>
    <message>
        <source>The collection has no vector to compare with.</source>
        <translation>Die Sammlung hat keinen Vektor zum Vergleichen.</translation>
    </message>
    <message>
        <source>Keep the old file&amp;s. Undo brings them back, and the space is freed when you purge.</source>
        <translation>Alte Dateien be&amp;halten. Rückgängigmachen bringt sie zurück, und der Platz wird beim endgültigen Löschen frei.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove %n Record(s)</source>
        <translation>
            <numerusform>%n Datensatz &amp;entfernen</numerusform>
            <numerusform>%n Datensätze &amp;entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Check &amp;in Depth</source>
        <translation>Gründl&amp;ich prüfen</translation>
    </message>
    <message>
        <source>&amp;Query</source>
        <translation>Ab&amp;frage</translation>
    </message>
    <message>
        <source>A value of it needs more than the limit of %1 MiB</source>
        <translation>Ein Wert darin braucht mehr als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>Some manifests count up and others count down, as when two copies of a table are merged. LanceDB cannot open it.</source>
        <translation>Manche Manifeste zählen aufwärts und andere abwärts, wie nach dem Zusammenführen zweier Kopien einer Tabelle. LanceDB kann sie nicht öffnen.</translation>
    </message>
    <message>
        <source>Restore the table from a backup, or move the manifests of the other copy out of this folder.</source>
        <translation>Stellen Sie die Tabelle aus einer Sicherung wieder her, oder verschieben Sie die Manifeste der anderen Kopie aus diesem Ordner.</translation>
    </message>
    <message>
        <source>Delete this file, and tag the version again if it still exists.</source>
        <translation>Löschen Sie diese Datei, und markieren Sie die Version erneut, falls es sie noch gibt.</translation>
    </message>
    <message>
        <source>Make it readable, with the real folder in the place of any link, and scan again.</source>
        <translation>Machen Sie es lesbar, ersetzen Sie jede Verknüpfung durch den echten Ordner, und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Rows were left unread. %1.</source>
        <translation>Zeilen blieben ungelesen. %1.</translation>
    </message>
    <message>
        <source>The column “%1” is not shown, compared or exported. %2.</source>
        <translation>Die Spalte „%1“ wird nicht angezeigt, verglichen oder exportiert. %2.</translation>
    </message>
    <message>
        <source>Use LanceDB&apos;s own optimize() to free space in it.</source>
        <translation>Geben Sie darin mit optimize() von LanceDB Platz frei.</translation>
    </message>
    <message>
        <source>A program was stopped while it created this table. LanceDB lists it, and then says that it was not found.</source>
        <translation>Ein Programm wurde beendet, während es diese Tabelle anlegte. LanceDB listet sie auf und meldet dann, sie sei nicht gefunden worden.</translation>
    </message>
    <message>
        <source>Set the folder aside, or let the program create the table again.</source>
        <translation>Legen Sie den Ordner beiseite, oder lassen Sie das Programm die Tabelle neu anlegen.</translation>
    </message>
    <message>
        <source>It has files and no manifest. LanceDB lists the table, and then says that it was not found.</source>
        <translation>Sie hat Dateien, aber kein Manifest. LanceDB listet die Tabelle auf und meldet dann, sie sei nicht gefunden worden.</translation>
    </message>
    <message>
        <source>Restore its folder “_versions” from a backup.</source>
        <translation>Stellen Sie ihren Ordner „_versions“ aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1. This is version %2, the newest, and LanceDB never falls back to an older one.</source>
        <translation>%1. Dies ist Version %2, die neueste, und LanceDB greift nie auf eine ältere zurück.</translation>
    </message>
    <message>
        <source>Go back to the newest version that is whole.</source>
        <translation>Kehren Sie zur neuesten vollständigen Version zurück.</translation>
    </message>
    <message>
        <source>%1. This is version %2. The table works, but LanceDB can neither list its versions nor clean them up.</source>
        <translation>%1. Dies ist Version %2. Die Tabelle funktioniert, aber LanceDB kann ihre Versionen weder auflisten noch aufräumen.</translation>
    </message>
    <message>
        <source>Set that version aside.</source>
        <translation>Legen Sie diese Version beiseite.</translation>
    </message>
    <message>
        <source>It shows that there was a version %1, and the newest manifest is of version %2. LanceDB serves the older rows without a word.</source>
        <translation>Sie zeigt, dass es eine Version %1 gab, doch das neueste Manifest gehört zu Version %2. LanceDB liefert kommentarlos die älteren Zeilen.</translation>
    </message>
    <message>
        <source>Restore the manifests from a backup. Without one, keep a copy of the table, and add the missing rows again in the application.</source>
        <translation>Stellen Sie die Manifeste aus einer Sicherung wieder her. Gibt es keine, bewahren Sie eine Kopie der Tabelle auf und fügen Sie die fehlenden Zeilen in der Anwendung erneut hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>LanceDB still counts its %n row(s), and fails in every scan and search that meets them.</source>
        <translation>
            <numerusform>LanceDB zählt ihre %n Zeile weiter mit und scheitert bei jedem Lesen und jeder Suche, die auf sie trifft.</numerusform>
            <numerusform>LanceDB zählt ihre %n Zeilen weiter mit und scheitert bei jedem Lesen und jeder Suche, die auf sie trifft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the file from a backup, or go on without those rows.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder machen Sie ohne diese Zeilen weiter.</translation>
    </message>
    <message>
        <source>It says which rows of a fragment are deleted, and every scan and search fails without it.</source>
        <translation>Sie gibt an, welche Zeilen eines Fragments gelöscht sind. Ohne sie scheitert jedes Lesen und jede Suche.</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or let the deleted rows come back.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder lassen Sie die gelöschten Zeilen zurückkehren.</translation>
    </message>
    <message>
        <source>This is the index “%1”. The rows are whole, but a search that uses it fails.</source>
        <translation>Dies ist der Index „%1“. Die Zeilen sind vollständig, aber eine Suche, die ihn nutzt, scheitert.</translation>
    </message>
    <message>
        <source>Drop the index, and then create it again in the application.</source>
        <translation>Entfernen Sie den Index, und legen Sie ihn dann in der Anwendung neu an.</translation>
    </message>
    <message>
        <source>No manifest names these files, which take %1. A write that was cut short or a cleanup has left them behind.</source>
        <translation>Kein Manifest nennt diese Dateien, die %1 belegen. Ein abgebrochener Schreibvorgang oder ein Aufräumen hat sie hinterlassen.</translation>
    </message>
    <message>
        <source>Set them aside.</source>
        <translation>Legen Sie sie beiseite.</translation>
    </message>
    <message>
        <source>LanceDB keeps every version, with each file that a later write has replaced, until a program cleans up.</source>
        <translation>LanceDB behält jede Version samt jeder Datei, die später ersetzt wurde, bis ein Programm aufräumt.</translation>
    </message>
    <message>
        <source>Remove those that you no longer need. The newest and the tagged ones stay.</source>
        <translation>Entfernen Sie die, die Sie nicht mehr brauchen. Die neueste und die markierten bleiben.</translation>
    </message>
    <message>
        <source>It is garbled: a compressed value in it cannot be decoded</source>
        <translation>Sie ist verfälscht: Ein komprimierter Wert darin lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>It is cut short, or its end is overwritten</source>
        <translation>Sie ist abgeschnitten, oder ihr Ende ist überschrieben</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>Sie ist leer</translation>
    </message>
    <message>
        <source>It has %1 rows, and the manifest says %2</source>
        <translation>Sie hat %1 Zeilen, das Manifest nennt aber %2</translation>
    </message>
    <message>
        <source>Its manifest cannot be read. %1.</source>
        <translation>Ihr Manifest ist nicht lesbar. %1.</translation>
    </message>
    <message>
        <source>A file with some of its rows or deletions is missing or damaged.</source>
        <translation>Eine Datei mit einigen ihrer Zeilen oder Löschungen fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>One of its indices is missing or damaged.</source>
        <translation>Einer ihrer Indizes fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Rows of %1</source>
        <translation>Zeilen von %1</translation>
    </message>
    <message>
        <source>Indices of %1</source>
        <translation>Indizes von %1</translation>
    </message>
    <message>
        <source>Shared by old versions of %1</source>
        <translation>Gemeinsam in alten Versionen von %1</translation>
    </message>
    <message>
        <source>In no version of %1</source>
        <translation>In keiner Version von %1</translation>
    </message>
    <message>
        <source>Tags, branches and other files</source>
        <translation>Markierungen, Zweige und andere Dateien</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>%1 (not read)</source>
        <translation>%1 (nicht gelesen)</translation>
    </message>
    <message>
        <source>%1 (the id)</source>
        <translation>%1 (die ID)</translation>
    </message>
    <message>
        <source>%1 (the text)</source>
        <translation>%1 (der Text)</translation>
    </message>
    <message>
        <source>%1 (the vector)</source>
        <translation>%1 (der Vektor)</translation>
    </message>
    <message>
        <source>This table cannot be opened. The Problems page says why.</source>
        <translation>Diese Tabelle lässt sich nicht öffnen. Die Seite „Probleme“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmente</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Column “%1”</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>This is a row of fragment %1, which cannot be read. The Problems page says why.</source>
        <translation>Dies ist eine Zeile des Fragments %1, das nicht lesbar ist. Die Seite „Probleme“ nennt den Grund.</translation>
    </message>
    <message>
        <source>It is garbled: a count or an offset in it does not fit its bytes</source>
        <translation>Sie ist verfälscht: Eine Anzahl oder Position darin passt nicht zu ihren Bytes</translation>
    </message>
    <message>
        <source>Bindery does not know its encoding</source>
        <translation>Bindery kennt ihre Kodierung nicht</translation>
    </message>
    <message>
        <source>It is garbled: a text in it is not UTF-8</source>
        <translation>Sie ist verfälscht: Ein Text darin ist kein UTF-8</translation>
    </message>
    <message>
        <source>It has %1 bytes, and the manifest says %2</source>
        <translation>Sie hat %1 Bytes, das Manifest nennt aber %2</translation>
    </message>
    <message>
        <source>LanceDB has no lock, and an idle client cannot be found. Make sure that it is stopped before a repair.</source>
        <translation>LanceDB hat keine Sperre, und ein untätiger Client lässt sich nicht finden. Stellen Sie vor einer Reparatur sicher, dass er beendet ist.</translation>
    </message>
    <message>
        <source>A client keeps no file of the store open.</source>
        <translation>Ein Client hält keine Datei des Bestands geöffnet.</translation>
    </message>
    <message>
        <source>If one commits during a repair, Bindery backs off. One that is only idle must open its tables again afterwards.</source>
        <translation>Schreibt einer während einer Reparatur, zieht sich Bindery zurück. Ein untätiger muss seine Tabellen danach neu öffnen.</translation>
    </message>
    <message>
        <source>LanceDB folder</source>
        <translation>LanceDB-Ordner</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Bindery checks every manifest and the files that it names, reads each live row, and looks for duplicates, blank texts and failed vectors. Of an index it checks only the files. Lance keeps no checksums, so a changed digit goes unseen.</source>
        <translation>Bindery prüft jedes Manifest und die Dateien, die es nennt, liest jede aktive Zeile und sucht nach Duplikaten, leeren Texten und misslungenen Vektoren. Von einem Index prüft es nur die Dateien. Lance führt keine Prüfsummen, daher bleibt eine geänderte Ziffer unbemerkt.</translation>
    </message>
    <message>
        <source>It is garbled: its fragment %1 cannot be as it says</source>
        <translation>Es ist verfälscht: Sein Fragment %1 kann nicht so sein wie angegeben</translation>
    </message>
    <message>
        <source>It holds version %1, and its name says %2</source>
        <translation>Es enthält Version %1, sein Name nennt aber %2</translation>
    </message>
    <message>
        <source>It uses a feature of a newer Lance, which changes how rows are read</source>
        <translation>Sie nutzt eine Funktion eines neueren Lance, die das Lesen von Zeilen verändert</translation>
    </message>
    <message>
        <source>It is from an early Lance, whose counts of rows can be wrong. Any write by a newer one corrects them</source>
        <translation>Sie stammt von einem frühen Lance, dessen Zeilenzahlen falsch sein können. Jeder Schreibvorgang eines neueren berichtigt sie</translation>
    </message>
    <message>
        <source>The table “%1” uses files of this one.</source>
        <translation>Die Tabelle „%1“ nutzt Dateien dieser Tabelle.</translation>
    </message>
    <message>
        <source>Part of the table cannot be read. %1.</source>
        <translation>Ein Teil der Tabelle ist nicht lesbar. %1.</translation>
    </message>
    <message>
        <source>Its manifests are named in two ways, so nobody can tell which is the newest.</source>
        <translation>Ihre Manifeste sind auf zwei Arten benannt, daher lässt sich nicht sagen, welches das neueste ist.</translation>
    </message>
    <message>
        <source>Files that no manifest names may hold the only copy of committed rows. Restore the missing manifests from a backup.</source>
        <translation>Dateien, die kein Manifest nennt, enthalten vielleicht die einzige Kopie gespeicherter Zeilen. Stellen Sie die fehlenden Manifeste aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>While a manifest is damaged, nobody can tell which files it needs. Repair that first.</source>
        <translation>Solange ein Manifest beschädigt ist, lässt sich nicht sagen, welche Dateien es braucht. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>The newest version has lost files, and an older one may have the only copy of their rows. Repair that first.</source>
        <translation>Der neuesten Version fehlen Dateien, und eine ältere hat vielleicht die einzige Kopie ihrer Zeilen. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>It does not say which version it is for</source>
        <translation>Sie nennt die Version nicht, für die sie gilt</translation>
    </message>
    <message>
        <source>Some of its rows lie outside the store, where Bindery does not follow</source>
        <translation>Einige ihrer Zeilen liegen außerhalb des Bestands, wohin Bindery nicht folgt</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million rows</source>
        <translation>Der Bestand enthält mehr als die Grenze von 5 Millionen Zeilen</translation>
    </message>
    <message>
        <source>Bindery does not read its type, %1</source>
        <translation>Bindery liest ihren Typ %1 nicht</translation>
    </message>
    <message>
        <source>The table uses files outside its folder, as a shallow clone does, and Bindery never follows a path out of the store.</source>
        <translation>Die Tabelle nutzt Dateien außerhalb ihres Ordners, wie ein flacher Klon, und Bindery folgt nie einem Pfad aus dem Bestand hinaus.</translation>
    </message>
    <message>
        <source>The table uses a feature of a newer Lance, which can name files in a way that Bindery does not know.</source>
        <translation>Die Tabelle nutzt eine Funktion eines neueren Lance, die Dateien auf eine Art nennen kann, die Bindery nicht kennt.</translation>
    </message>
    <message>
        <source>A file in it is missing or cut short</source>
        <translation>Eine Datei darin fehlt oder ist abgeschnitten</translation>
    </message>
    <message>
        <source>Its version, %1, no longer exists</source>
        <translation>Ihre Version %1 gibt es nicht mehr</translation>
    </message>
    <message>
        <source>The table has a branch or a detached version, which may use any of its files.</source>
        <translation>Die Tabelle hat einen Zweig oder eine losgelöste Version, die jede ihrer Dateien nutzen kann.</translation>
    </message>
    <message>
        <source>Its manifests are named in two ways</source>
        <translation>Ihre Manifeste sind auf zwei Arten benannt</translation>
    </message>
    <message>
        <source>It has no manifest</source>
        <translation>Sie hat kein Manifest</translation>
    </message>
    <message>
        <source>It is garbled: a message in it cannot be decoded</source>
        <translation>Sie ist verfälscht: Eine Nachricht darin lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>These fields cannot be read, and were left out: %1.</source>
        <translation>Diese Felder sind nicht lesbar und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>%1, tagged “%2”</source>
        <translation>%1, markiert als „%2“</translation>
    </message>
    <message>
        <source>These fields cannot be read, and were not compared: %1.</source>
        <translation>Diese Felder sind nicht lesbar und wurden nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>%1 in old versions</source>
        <translation>%1 in alten Versionen</translation>
    </message>
    <message>
        <source>%1, which “versions” lists</source>
        <translation>%1, die „versions“ auflistet</translation>
    </message>
    <message>
        <source>Old versions</source>
        <translation>Alte Versionen</translation>
    </message>
    <message>
        <source>Removing old versions would free %1.</source>
        <translation>Das Entfernen alter Versionen würde %1 freigeben.</translation>
    </message>
    <message>
        <source>Something that came after it rests on it, so it stays as the repair made it.</source>
        <translation>Etwas Späteres baut darauf auf, daher bleibt es so, wie die Reparatur es hinterlassen hat.</translation>
    </message>
    <message>
        <source>Repair %1 can no longer be undone. %2</source>
        <translation>Reparatur %1 lässt sich nicht mehr rückgängig machen. %2</translation>
    </message>
    <message>
        <source>The newest manifest of “%1” is damaged. Repair that first.</source>
        <translation>Das neueste Manifest von „%1“ ist beschädigt. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>A file of version %1 is missing or damaged. Choose a version that is complete.</source>
        <translation>Eine Datei der Version %1 fehlt oder ist beschädigt. Wählen Sie eine vollständige Version.</translation>
    </message>
    <message>
        <source>Its row cannot be read. Repair the table first</source>
        <translation>Seine Zeile ist nicht lesbar. Reparieren Sie zuerst die Tabelle</translation>
    </message>
    <message>
        <source>“%1” has lost files. Repair that first.</source>
        <translation>„%1“ fehlen Dateien. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>That version is the live one already.</source>
        <translation>Diese Version ist bereits die aktive.</translation>
    </message>
    <message>
        <source>Make version %1 of “%2” live</source>
        <translation>Version %1 von „%2“ aktivieren</translation>
    </message>
    <message>
        <source>It is published again, as version %1. The versions in between stay, and any of them can be made live in turn.</source>
        <translation>Sie wird als Version %1 erneut veröffentlicht. Die Versionen dazwischen bleiben, und jede davon lässt sich wiederum aktivieren.</translation>
    </message>
    <message>
        <source>Columns that Bindery cannot read go back too, and their changes are not listed.</source>
        <translation>Auch Spalten, die Bindery nicht lesen kann, werden zurückgesetzt. Ihre Änderungen sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>A new version is published, in which these rows are deleted. Their bytes stay on disk until LanceDB has compacted the table and its old versions are removed.</source>
        <translation>Eine neue Version wird veröffentlicht, in der diese Zeilen gelöscht sind. Ihre Bytes bleiben auf dem Datenträger, bis LanceDB die Tabelle verdichtet hat und ihre alten Versionen entfernt sind.</translation>
    </message>
    <message>
        <source>Bindery writes no rows into a Lance table. Make one of the table&apos;s own versions live, or export the records and add them in the application.</source>
        <translation>Bindery schreibt keine Zeilen in eine Lance-Tabelle. Aktivieren Sie eine ihrer eigenen Versionen, oder exportieren Sie die Datensätze und fügen Sie sie in der Anwendung hinzu.</translation>
    </message>
    <message>
        <source>The program is probably stopped in the middle of its writes.</source>
        <translation>Das Programm wird vermutlich mitten im Schreiben beendet.</translation>
    </message>
    <message>
        <source>LanceDB does not sync its files, so the likely cause is a power cut, or a copy that was made during a write.</source>
        <translation>LanceDB schreibt seine Dateien nicht sofort auf den Datenträger. Die Ursache ist daher wohl ein Stromausfall oder eine Kopie, die während des Schreibens entstand.</translation>
    </message>
    <message>
        <source>Let “%1” go on without its lost rows</source>
        <translation>„%1“ ohne die verlorenen Zeilen weiterführen</translation>
    </message>
    <message numerus="yes">
        <source>Keep the other %Ln row(s)</source>
        <translation>
            <numerusform>Die %Ln übrige Zeile behalten</numerusform>
            <numerusform>Die übrigen %Ln Zeilen behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back to version %1, with %Ln row(s)</source>
        <translation>
            <numerusform>Zu Version %1 mit %Ln Zeile zurückkehren</numerusform>
            <numerusform>Zu Version %1 mit %Ln Zeilen zurückkehren</numerusform>
        </translation>
    </message>
    <message>
        <source>A new version is published, and no file is changed or removed.</source>
        <translation>Eine neue Version wird veröffentlicht, und keine Datei wird geändert oder entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln row(s) that cannot be read are no longer counted.</source>
        <translation>
            <numerusform>%Ln nicht lesbare Zeile wird nicht mehr mitgezählt.</numerusform>
            <numerusform>Die %Ln nicht lesbaren Zeilen werden nicht mehr mitgezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let the deleted rows of “%1” come back</source>
        <translation>Die gelöschten Zeilen von „%1“ zurückkehren lassen</translation>
    </message>
    <message>
        <source>A row that was updated is then there twice, as it was and as it is. An index that was made after the deletion does not find those that come back.</source>
        <translation>Eine geänderte Zeile gibt es dann zweimal, im alten und im neuen Stand. Ein Index, der nach dem Löschen entstand, findet die zurückgekehrten nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody can tell which rows were deleted, so %Ln row(s) come back.</source>
        <translation>
            <numerusform>Es lässt sich nicht sagen, welche Zeilen gelöscht waren, daher kehrt %Ln Zeile zurück.</numerusform>
            <numerusform>Es lässt sich nicht sagen, welche Zeilen gelöscht waren, daher kehren %Ln Zeilen zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the lost indices of “%1”</source>
        <translation>Die verlorenen Indizes von „%1“ entfernen</translation>
    </message>
    <message>
        <source>Every row stays. Until the application creates those indices again, a vector search is slower, and a keyword search may not work.</source>
        <translation>Jede Zeile bleibt. Bis die Anwendung diese Indizes neu anlegt, ist die Vektorsuche langsamer, und die Stichwortsuche funktioniert vielleicht nicht.</translation>
    </message>
    <message>
        <source>Another program has just written to the table “%1”. Stop it, then look at the store again.</source>
        <translation>Ein anderes Programm hat gerade in die Tabelle „%1“ geschrieben. Beenden Sie es, und sehen Sie sich den Bestand dann erneut an.</translation>
    </message>
    <message>
        <source>“%1” has been written to since, and its version numbers are in use again.</source>
        <translation>In „%1“ wurde seither geschrieben, und die Versionsnummern sind wieder vergeben.</translation>
    </message>
    <message>
        <source>“%1” has been written to since, and version %2 builds on the repair. An older version can still be made live.</source>
        <translation>In „%1“ wurde seither geschrieben, und Version %2 baut auf der Reparatur auf. Eine ältere Version lässt sich weiterhin aktivieren.</translation>
    </message>
    <message>
        <source>The version of “%1” that it published has been tagged since.</source>
        <translation>Die dabei veröffentlichte Version von „%1“ wurde seither markiert.</translation>
    </message>
    <message>
        <source>The version of “%1” that came before it has been removed since.</source>
        <translation>Die vorherige Version von „%1“ wurde seither entfernt.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fragment(s)</source>
        <translation>
            <numerusform>%Ln Fragment</numerusform>
            <numerusform>%Ln Fragmente</numerusform>
        </translation>
    </message>
    <message>
        <source>The index “%1”</source>
        <translation>Der Index „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) of this fragment, with those that were deleted before</source>
        <translation>
            <numerusform>%Ln gelöschte Zeile dieses Fragments, samt den früher gelöschten</numerusform>
            <numerusform>%Ln gelöschte Zeilen dieses Fragments, samt den früher gelöschten</numerusform>
        </translation>
    </message>
    <message>
        <source>A tag cannot be read, and may be for any version. %1.</source>
        <translation>Eine Markierung ist nicht lesbar und kann für jede Version gelten. %1.</translation>
    </message>
    <message>
        <source>Version %1 would have to go, and it is tagged “%2”. Restore it from a backup, or delete the tag&apos;s file in “_refs/tags”.</source>
        <translation>Version %1 müsste weichen, ist aber als „%2“ markiert. Stellen Sie sie aus einer Sicherung wieder her, oder löschen Sie die Datei der Markierung in „_refs/tags“.</translation>
    </message>
    <message>
        <source>The table is the whole store. Move its folder away yourself.</source>
        <translation>Die Tabelle ist der ganze Bestand. Verschieben Sie ihren Ordner selbst.</translation>
    </message>
    <message>
        <source>The program can then create the table again.</source>
        <translation>Das Programm kann die Tabelle dann neu anlegen.</translation>
    </message>
    <message>
        <source>Set the table “%1” aside</source>
        <translation>Die Tabelle „%1“ beiseitelegen</translation>
    </message>
    <message>
        <source>No version of it is whole, so all its rows go.</source>
        <translation>Keine ihrer Versionen ist vollständig, daher gehen alle ihre Zeilen mit.</translation>
    </message>
    <message>
        <source>Take “%1” back to version %2</source>
        <translation>„%1“ auf Version %2 zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>That is the newest version whose files are whole. It has %n row(s).</source>
        <translation>
            <numerusform>Das ist die neueste Version mit vollständigen Dateien. Sie hat %n Zeile.</numerusform>
            <numerusform>Das ist die neueste Version mit vollständigen Dateien. Sie hat %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Sie entstand am %1.</translation>
    </message>
    <message>
        <source>LanceDB will use the next number again, so undo works only until its next write.</source>
        <translation>LanceDB vergibt die nächste Nummer erneut, daher lässt sich dies nur bis zum nächsten Schreiben rückgängig machen.</translation>
    </message>
    <message>
        <source>Whatever was written after version %1 is lost. Its files are kept until you purge.</source>
        <translation>Was nach Version %1 geschrieben wurde, geht verloren. Die Dateien bleiben bis zum endgültigen Löschen erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the versions of the last %n day(s)</source>
        <translation>
            <numerusform>Die Versionen von %n Tag behalten</numerusform>
            <numerusform>Die Versionen der letzten %n Tage behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the newest %n version(s)</source>
        <translation>
            <numerusform>Die neueste %n Version behalten</numerusform>
            <numerusform>Die neuesten %n Versionen behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside the unused files of “%1”</source>
        <translation>Die ungenutzten Dateien von „%1“ beiseitelegen</translation>
    </message>
    <message>
        <source>Every manifest of the table was read, and none names them.</source>
        <translation>Jedes Manifest der Tabelle wurde gelesen, und keines nennt sie.</translation>
    </message>
    <message>
        <source>Some are from a write after the newest version. Either it never finished, or its manifest is lost and they hold the only copy of its rows. Check that your latest changes are there.</source>
        <translation>Einige stammen von einem Schreibvorgang nach der neuesten Version. Entweder wurde er nie fertig, oder sein Manifest ist verloren und sie enthalten die einzige Kopie seiner Zeilen. Prüfen Sie, ob Ihre letzten Änderungen vorhanden sind.</translation>
    </message>
    <message>
        <source>Remove old versions</source>
        <translation>Alte Versionen entfernen</translation>
    </message>
    <message>
        <source>The versions of “%1” stay. %2</source>
        <translation>Die Versionen von „%1“ bleiben. %2</translation>
    </message>
    <message>
        <source>With this option, every version stays.</source>
        <translation>Mit dieser Option bleibt jede Version.</translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln version(s), with %1 in files that no other version has.</source>
        <translation>
            <numerusform>Dies entfernt %Ln Version, mit %1 in Dateien, die keine andere Version hat.</numerusform>
            <numerusform>Dies entfernt %Ln Versionen, mit %1 in Dateien, die keine andere Version hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The live rows and all tagged versions stay. What was deleted or replaced before can no longer be compared or made live.</source>
        <translation>Die aktiven Zeilen und alle markierten Versionen bleiben. Was früher gelöscht oder ersetzt wurde, lässt sich nicht mehr vergleichen oder aktivieren.</translation>
    </message>
    <message>
        <source>Set aside the damaged old versions of “%1”</source>
        <translation>Die beschädigten alten Versionen von „%1“ beiseitelegen</translation>
    </message>
    <message>
        <source>The live rows and every other version stay. Rows that only a damaged version had go with it.</source>
        <translation>Die aktiven Zeilen und jede andere Version bleiben. Zeilen, die nur eine beschädigte Version hatte, gehen mit ihr.</translation>
    </message>
    <message>
        <source>The rows that it was to start with were never committed, and go with it.</source>
        <translation>Die Zeilen, mit denen sie beginnen sollte, wurden nie festgeschrieben und gehen mit ihr.</translation>
    </message>
    <message>
        <source>Bring back the lost versions of “%1”</source>
        <translation>Die verlorenen Versionen von „%1“ zurückholen</translation>
    </message>
    <message>
        <source>Only a manifest says which files make up a version. Files that none names may hold the only copy of committed rows, so they all stay.</source>
        <translation>Nur ein Manifest sagt, aus welchen Dateien eine Version besteht. Dateien, die keines nennt, enthalten vielleicht die einzige Kopie gespeicherter Zeilen und bleiben daher alle.</translation>
    </message>
    <message>
        <source>In old versions</source>
        <translation>In alten Versionen</translation>
    </message>
    <message>
        <source>Remove Old Versions…</source>
        <translation>Alte Versionen entfernen…</translation>
    </message>
    <message>
        <source>This is an earlier version, which the store&apos;s own program keeps until it is removed. Its size is what no other version has.</source>
        <translation>Dies ist eine frühere Version, die das Programm des Bestands behält, bis sie entfernt wird. Ihre Größe ist das, was keine andere Version hat.</translation>
    </message>
    <message>
        <source>Several old versions have these files. They go with the last of those.</source>
        <translation>Mehrere alte Versionen haben diese Dateien. Sie verschwinden mit der letzten davon.</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>%1 is in old versions, which stay.</source>
        <translation>%1 liegen in alten Versionen, die bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep only the newest version</source>
        <translation>Nur die neueste Version behalten</translation>
    </message>
    <message>
        <source>The store&apos;s own program may use an index instead, which can miss some of the nearest. Bindery does not search that index.</source>
        <translation>Das Programm des Bestands nutzt stattdessen vielleicht einen Index, der einige der nächsten übersehen kann. Bindery durchsucht diesen Index nicht.</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Version %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln small part(s)</source>
        <translation>
            <numerusform>%1, in %Ln kleinen Teil</numerusform>
            <numerusform>%1, in %Ln kleinen Teilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Freeing the space now (--purge) works on a full disk, and cannot be undone.</source>
        <translation>Den Platz sofort freizugeben (--purge) gelingt auch auf einem vollen Datenträger und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its counts do not fit together at byte %1</source>
        <translation>Die Anzahlen darin passen bei Byte %1 nicht zusammen</translation>
    </message>
    <message>
        <source>It does not start as a FAISS index does</source>
        <translation>Die Datei beginnt nicht wie ein FAISS-Index</translation>
    </message>
    <message>
        <source>It holds more than the limit of 5 million vectors</source>
        <translation>Sie enthält mehr als die Höchstzahl von 5 Millionen Vektoren</translation>
    </message>
    <message>
        <source>%1, so LangChain cannot load the store.</source>
        <translation>%1, daher kann LangChain den Bestand nicht laden.</translation>
    </message>
    <message>
        <source>Either its first save was stopped, or the vectors belong to another program.</source>
        <translation>Entweder wurde das erste Speichern abgebrochen, oder die Vektoren gehören einem anderen Programm.</translation>
    </message>
    <message>
        <source>A save was stopped, or a value in the metadata could not be saved.</source>
        <translation>Das Speichern wurde abgebrochen, oder ein Wert in den Metadaten ließ sich nicht speichern.</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) before the damage are whole.</source>
        <translation>
            <numerusform>%n Dokument vor dem Schaden ist vollständig.</numerusform>
            <numerusform>%n Dokumente vor dem Schaden sind vollständig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or build the store again.</source>
        <translation>Stellen Sie einen Prüfpunkt oder eine Sicherung wieder her, oder bauen Sie den Bestand neu auf.</translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or keep the whole documents.</source>
        <translation>Stellen Sie einen Prüfpunkt oder eine Sicherung wieder her, oder behalten Sie die vollständigen Dokumente.</translation>
    </message>
    <message>
        <source>It names %1, which Python would import and may call. That proves no malice, but an ordinary store has no such name.</source>
        <translation>Die Datei nennt %1, das Python importieren würde und aufrufen könnte. Das beweist keine böse Absicht, doch ein gewöhnlicher Bestand enthält keinen solchen Namen.</translation>
    </message>
    <message>
        <source>Load it only if you trust whoever made it. Bindery executes nothing, so it can export the records safely.</source>
        <translation>Laden Sie sie nur, wenn Sie dem Urheber vertrauen. Bindery führt nichts aus und kann die Datensätze daher gefahrlos exportieren.</translation>
    </message>
    <message>
        <source>Vectors: %1. Entries in their map: %2.</source>
        <translation>Vektoren: %1. Einträge in ihrer Zuordnung: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are whole.</source>
        <translation>
            <numerusform>%n Vektor ist vollständig.</numerusform>
            <numerusform>%n Vektoren sind vollständig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup. Or export the documents, and embed them again.</source>
        <translation>Stellen Sie einen Prüfpunkt oder eine Sicherung wieder her. Oder exportieren Sie die Dokumente und betten Sie sie neu ein.</translation>
    </message>
    <message>
        <source>A save was stopped after a delete. From the deleted place on, each vector leads to the wrong document, so more records may be affected than are marked.</source>
        <translation>Das Speichern wurde nach einem Löschen abgebrochen. Ab der gelöschten Stelle führt jeder Vektor zum falschen Dokument, daher können mehr Datensätze betroffen sein als markiert sind.</translation>
    </message>
    <message>
        <source>LangChain refused an add, and kept its vectors. Each document that was added later is found by another&apos;s vector.</source>
        <translation>LangChain hat ein Hinzufügen abgelehnt und dessen Vektoren behalten. Jedes später hinzugefügte Dokument wird über einen fremden Vektor gefunden.</translation>
    </message>
    <message>
        <source>A save was stopped, or an add was refused. A search that meets one of them fails, and the next documents will get their places.</source>
        <translation>Das Speichern wurde abgebrochen oder ein Hinzufügen abgelehnt. Eine Suche, die auf einen davon trifft, schlägt fehl, und die nächsten Dokumente erhalten ihre Plätze.</translation>
    </message>
    <message>
        <source>Remove the surplus vectors before anything is added.</source>
        <translation>Entfernen Sie die überzähligen Vektoren, bevor etwas hinzugefügt wird.</translation>
    </message>
    <message>
        <source>Documents were deleted without their vectors. A search that meets one of those fails.</source>
        <translation>Dokumente wurden ohne ihre Vektoren gelöscht. Eine Suche, die auf einen davon trifft, schlägt fehl.</translation>
    </message>
    <message>
        <source>Remove those vectors before anything is added.</source>
        <translation>Entfernen Sie diese Vektoren, bevor etwas hinzugefügt wird.</translation>
    </message>
    <message>
        <source>After a delete LangChain numbers its documents anew, and this kind of index does not. Searches return wrong documents, or fail.</source>
        <translation>Nach einem Löschen nummeriert LangChain seine Dokumente neu, diese Art von Index aber nicht. Suchen liefern falsche Dokumente oder schlagen fehl.</translation>
    </message>
    <message>
        <source>Number the vectors anew, and delete nothing more through LangChain.</source>
        <translation>Nummerieren Sie die Vektoren neu und löschen Sie nichts mehr über LangChain.</translation>
    </message>
    <message>
        <source>Bindery does not read an index of the kind “%1”, so it only counted the vectors.</source>
        <translation>Bindery liest keinen Index der Art „%1“ und hat die Vektoren daher nur gezählt.</translation>
    </message>
    <message>
        <source>They were deleted from the docstore alone. A search that meets one of them fails.</source>
        <translation>Sie wurden nur aus dem Dokumentspeicher gelöscht. Eine Suche, die auf einen davon trifft, schlägt fehl.</translation>
    </message>
    <message>
        <source>Remove their vectors, or restore them from a checkpoint.</source>
        <translation>Entfernen Sie ihre Vektoren, oder stellen Sie sie aus einem Prüfpunkt wieder her.</translation>
    </message>
    <message>
        <source>Text is gone</source>
        <translation>Text fehlt</translation>
    </message>
    <message>
        <source>No vector leads to them, so no search finds them.</source>
        <translation>Kein Vektor führt zu ihnen, daher findet keine Suche sie.</translation>
    </message>
    <message>
        <source>Export and remove them, then add them again in the application.</source>
        <translation>Exportieren und entfernen Sie sie, und fügen Sie sie dann in der Anwendung erneut hinzu.</translation>
    </message>
    <message>
        <source>In no index</source>
        <translation>In keinem Index</translation>
    </message>
    <message>
        <source>An id was added again. The vector of its new text finds the old text.</source>
        <translation>Eine ID wurde erneut hinzugefügt. Der Vektor ihres neuen Textes findet den alten Text.</translation>
    </message>
    <message>
        <source>Remove the later vectors.</source>
        <translation>Entfernen Sie die späteren Vektoren.</translation>
    </message>
    <message>
        <source>Has several vectors</source>
        <translation>Hat mehrere Vektoren</translation>
    </message>
    <message>
        <source>They are unchanged since checkpoint %1, and their vectors were other texts&apos; then. A save was stopped between its two files, and searches return wrong documents.</source>
        <translation>Sie sind seit Prüfpunkt %1 unverändert, und ihre Vektoren gehörten damals anderen Texten. Das Speichern wurde zwischen den beiden Dateien abgebrochen, und Suchen liefern falsche Dokumente.</translation>
    </message>
    <message>
        <source>Give them their old vectors back. If it is the checkpoint that is wrong, take a new one.</source>
        <translation>Geben Sie ihnen ihre alten Vektoren zurück. Falls der Prüfpunkt falsch ist, legen Sie einen neuen an.</translation>
    </message>
    <message>
        <source>Has another&apos;s vector</source>
        <translation>Hat einen fremden Vektor</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Geschrieben von</translation>
    </message>
    <message>
        <source>Kind of index</source>
        <translation>Art des Index</translation>
    </message>
    <message>
        <source>It is not a LangChain store: its documents have another shape</source>
        <translation>Es ist kein LangChain-Bestand: Die Dokumente haben eine andere Form</translation>
    </message>
    <message>
        <source>%1. Loading it would import %2, which it names at byte %3</source>
        <translation>%1. Beim Laden würde %2 importiert, das bei Byte %3 genannt wird</translation>
    </message>
    <message>
        <source>It holds bytes that are no part of a pickle</source>
        <translation>Die Datei enthält Bytes, die zu keinem Pickle gehören</translation>
    </message>
    <message>
        <source>LangChain FAISS store</source>
        <translation>LangChain-FAISS-Bestand</translation>
    </message>
    <message>
        <source>Bindery checks that each document has one vector, what code loading would run, and for duplicates, blank texts and failed vectors. The files cannot show whether a vector is its own text&apos;s, which a save that is stopped after an update can break. That is checked only against a checkpoint.</source>
        <translation>Bindery prüft, ob jedes Dokument genau einen Vektor hat und welchen Code das Laden ausführen würde, und sucht nach Duplikaten, leeren Texten und fehlgeschlagenen Vektoren. Die Dateien zeigen nicht, ob ein Vektor zu seinem Text gehört, was ein nach einer Änderung abgebrochenes Speichern zerstören kann. Das wird nur anhand eines Prüfpunkts geprüft.</translation>
    </message>
    <message>
        <source>Two documents have the id “%1”, and Bindery cannot tell them apart</source>
        <translation>Zwei Dokumente haben die ID „%1“, und Bindery kann sie nicht unterscheiden</translation>
    </message>
    <message>
        <source>The vectors are out of step with the documents, so a text may have another&apos;s vector</source>
        <translation>Die Vektoren sind gegen die Dokumente verschoben, daher kann ein Text einen fremden Vektor haben</translation>
    </message>
    <message>
        <source>%1, so LlamaIndex cannot load the store.</source>
        <translation>%1, daher kann LlamaIndex den Bestand nicht laden.</translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or keep what is whole.</source>
        <translation>Stellen Sie einen Prüfpunkt oder eine Sicherung wieder her, oder behalten Sie, was vollständig ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole.</source>
        <translation>
            <numerusform>%n Knoten ist vollständig.</numerusform>
            <numerusform>%n Knoten sind vollständig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery does not read an index of the kind “%1”, so it cannot tell which nodes that finds.</source>
        <translation>Bindery liest keinen Index der Art „%1“ und weiß daher nicht, welche Knoten dieser findet.</translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n node(s) are not in this folder. They are lost, unless the program keeps them in a database.</source>
        <translation>
            <numerusform>Der Vektor von %n Knoten liegt nicht in diesem Ordner. Er ist verloren, sofern das Programm ihn nicht in einer Datenbank hält.</numerusform>
            <numerusform>Die Vektoren von %n Knoten liegen nicht in diesem Ordner. Sie sind verloren, sofern das Programm sie nicht in einer Datenbank hält.</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lists them and no search finds them, while a refresh takes their sources for done. A save was stopped before its last file, or delete_nodes() removed only their vectors.</source>
        <translation>Ein Index führt sie auf und keine Suche findet sie, während eine Aktualisierung ihre Quellen für erledigt hält. Das Speichern wurde vor der letzten Datei abgebrochen, oder delete_nodes() hat nur ihre Vektoren entfernt.</translation>
    </message>
    <message>
        <source>Have the next refresh embed their sources again, or remove the records.</source>
        <translation>Lassen Sie ihre Quellen bei der nächsten Aktualisierung neu einbetten, oder entfernen Sie die Datensätze.</translation>
    </message>
    <message>
        <source>Their sources are marked to be embedded again. Until then no search finds them.</source>
        <translation>Ihre Quellen sind zum erneuten Einbetten vorgemerkt. Bis dahin findet keine Suche sie.</translation>
    </message>
    <message>
        <source>Let the application call refresh_ref_docs() and save.</source>
        <translation>Lassen Sie die Anwendung refresh_ref_docs() aufrufen und speichern.</translation>
    </message>
    <message>
        <source>Waits for a refresh</source>
        <translation>Wartet auf Aktualisierung</translation>
    </message>
    <message>
        <source>The first has %1 dimensions, and most have %2. They come from another model, and make every search fail.</source>
        <translation>Der erste hat %1 Dimensionen, die meisten haben %2. Sie stammen von einem anderen Modell und lassen jede Suche fehlschlagen.</translation>
    </message>
    <message>
        <source>Has other dimensions</source>
        <translation>Hat andere Dimensionen</translation>
    </message>
    <message>
        <source>A save was stopped after a delete. With some retrievers, a search that meets one of them fails.</source>
        <translation>Das Speichern wurde nach einem Löschen abgebrochen. Bei manchen Retrievern schlägt eine Suche fehl, die auf einen davon trifft.</translation>
    </message>
    <message>
        <source>Remove those vectors.</source>
        <translation>Entfernen Sie diese Vektoren.</translation>
    </message>
    <message>
        <source>No search finds their sources, and a refresh skips those. delete_ref_doc() leaves such nodes, and so does a save that was stopped after its first file.</source>
        <translation>Keine Suche findet ihre Quellen, und eine Aktualisierung überspringt diese. delete_ref_doc() hinterlässt solche Knoten, ebenso ein nach der ersten Datei abgebrochenes Speichern.</translation>
    </message>
    <message>
        <source>Remove them. The next refresh then adds each source that the application still has.</source>
        <translation>Entfernen Sie sie. Die nächste Aktualisierung fügt dann jede Quelle hinzu, die die Anwendung noch hat.</translation>
    </message>
    <message>
        <source>The same sources were indexed into this folder again. LlamaIndex then loads none of the indexes without its id.</source>
        <translation>Dieselben Quellen wurden erneut in diesen Ordner indiziert. LlamaIndex lädt dann keinen der Indizes ohne seine ID.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Behalten Sie einen davon.</translation>
    </message>
    <message>
        <source>A program must give the id of the one that it loads.</source>
        <translation>Ein Programm muss die ID des Index angeben, den es lädt.</translation>
    </message>
    <message>
        <source>List of indexes</source>
        <translation>Liste der Indizes</translation>
    </message>
    <message>
        <source>Index %1</source>
        <translation>Index %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n node(s)</source>
        <translation>
            <numerusform>%1, mit %n Knoten</numerusform>
            <numerusform>%1, mit %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Searches return what those files used to say.</source>
        <translation>Suchen liefern, was früher in diesen Dateien stand.</translation>
    </message>
    <message>
        <source>Searches still return them, and a refresh removes nothing.</source>
        <translation>Suchen liefern sie weiterhin, und eine Aktualisierung entfernt nichts.</translation>
    </message>
    <message>
        <source>If those files were deleted on purpose, remove the records.</source>
        <translation>Falls diese Dateien absichtlich gelöscht wurden, entfernen Sie die Datensätze.</translation>
    </message>
    <message>
        <source>Source is gone</source>
        <translation>Quelle fehlt</translation>
    </message>
    <message>
        <source>LlamaIndex folder</source>
        <translation>LlamaIndex-Ordner</translation>
    </message>
    <message>
        <source>Whole nodes</source>
        <translation>Vollständige Knoten</translation>
    </message>
    <message>
        <source>Damaged nodes</source>
        <translation>Beschädigte Knoten</translation>
    </message>
    <message>
        <source>Bindery checks that the nodes, the indexes and the vectors agree, the source files that are in the project, and for duplicates, blank texts and failed vectors. It cannot tell whether an embedding fits its text.</source>
        <translation>Bindery prüft, ob Knoten, Indizes und Vektoren zusammenpassen, prüft die Quelldateien im Projekt und sucht nach Duplikaten, leeren Texten und fehlgeschlagenen Vektoren. Ob ein Embedding zu seinem Text passt, kann es nicht erkennen.</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8, as LlamaIndex does</source>
        <translation>Die Datei ist in UTF-16 kodiert. Speichern Sie sie als UTF-8, wie LlamaIndex es tut</translation>
    </message>
    <message>
        <source>It has the part “%1”, which Bindery does not know as LlamaIndex&apos;s</source>
        <translation>Die Datei hat den Teil „%1“, den Bindery nicht von LlamaIndex kennt</translation>
    </message>
    <message>
        <source>Another program has just written to it. Let that finish, then look at the store again</source>
        <translation>Ein anderes Programm hat gerade hineingeschrieben. Warten Sie, bis es fertig ist, und sehen Sie sich den Bestand erneut an</translation>
    </message>
    <message>
        <source>It is only a Git LFS pointer. Fetch its content with “git lfs pull”</source>
        <translation>Die Datei ist nur ein Git-LFS-Zeiger. Holen Sie ihren Inhalt mit „git lfs pull“</translation>
    </message>
    <message>
        <source>Its program takes no lock, and cannot be found while it runs. Make sure that it is stopped before a repair.</source>
        <translation>Das zugehörige Programm setzt keine Sperre und lässt sich im Betrieb nicht finden. Stellen Sie vor einer Reparatur sicher, dass es beendet ist.</translation>
    </message>
    <message>
        <source>The program holds the whole store in memory, and keeps no file of it open.</source>
        <translation>Das Programm hält den ganzen Bestand im Speicher und keine seiner Dateien geöffnet.</translation>
    </message>
    <message>
        <source>If it stays running, its next save overwrites any repair.</source>
        <translation>Läuft es weiter, überschreibt sein nächstes Speichern jede Reparatur.</translation>
    </message>
    <message>
        <source>The store has only the id of this record. Its text is gone</source>
        <translation>Der Bestand hat nur die ID dieses Datensatzes. Sein Text fehlt</translation>
    </message>
    <message>
        <source>Its program probably kept running, and saved what it had in memory over the repair.</source>
        <translation>Das zugehörige Programm lief wohl weiter und hat die Reparatur mit seinem Speicherinhalt überschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), numbered from 0.</source>
        <translation>
            <numerusform>Derselbe %n Vektor, ab 0 nummeriert.</numerusform>
            <numerusform>Dieselben %n Vektoren, ab 0 nummeriert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A flat index of %n vector(s).</source>
        <translation>
            <numerusform>Ein flacher Index mit %n Vektor.</numerusform>
            <numerusform>Ein flacher Index mit %n Vektoren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s), and the map from their vectors.</source>
        <translation>
            <numerusform>%n Dokument und die Zuordnung seines Vektors.</numerusform>
            <numerusform>%n Dokumente und die Zuordnung ihrer Vektoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery writes only flat indexes, and this one is of the kind “%1”. Export the documents, and build the store again.</source>
        <translation>Bindery schreibt nur flache Indizes, und dieser ist von der Art „%1“. Exportieren Sie die Dokumente und bauen Sie den Bestand neu auf.</translation>
    </message>
    <message>
        <source>That version does not have all of “%1”. Export it, and add the documents in the application.</source>
        <translation>Jene Version enthält nicht alles von „%1“. Exportieren Sie sie und fügen Sie die Dokumente in der Anwendung hinzu.</translation>
    </message>
    <message>
        <source>One of the two stores is LangChain&apos;s and the other LangChain.js&apos;s. Export the version, and add the documents in the application.</source>
        <translation>Einer der beiden Bestände stammt von LangChain, der andere von LangChain.js. Exportieren Sie die Version und fügen Sie die Dokumente in der Anwendung hinzu.</translation>
    </message>
    <message>
        <source>“%1” names %2, which loading the store would then import. Export it instead.</source>
        <translation>„%1“ nennt %2, das beim Laden des Bestands dann importiert würde. Exportieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>The vectors of that version have other dimensions or another metric than the store&apos;s. Put the whole version in its place.</source>
        <translation>Die Vektoren jener Version haben andere Dimensionen oder eine andere Metrik als die des Bestands. Setzen Sie die ganze Version an seine Stelle.</translation>
    </message>
    <message>
        <source>The vectors and the documents do not fit together. Repair that first.</source>
        <translation>Vektoren und Dokumente passen nicht zusammen. Reparieren Sie zuerst das.</translation>
    </message>
    <message>
        <source>The new index is a flat one, which searches exactly and more slowly.</source>
        <translation>Der neue Index ist flach und sucht daher exakt und langsamer.</translation>
    </message>
    <message>
        <source>That version has no vector, so Bindery cannot make an index of it.</source>
        <translation>Jene Version hat keinen Vektor, daher kann Bindery keinen Index daraus machen.</translation>
    </message>
    <message>
        <source>The file of documents is damaged too. Repair that, which mends both.</source>
        <translation>Auch die Datei der Dokumente ist beschädigt. Reparieren Sie diese, das behebt beides.</translation>
    </message>
    <message>
        <source>No vector is whole.</source>
        <translation>Kein Vektor ist vollständig.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n document(s) whose vectors are whole</source>
        <translation>
            <numerusform>Das %n Dokument mit vollständigem Vektor behalten</numerusform>
            <numerusform>Die %n Dokumente mit vollständigem Vektor behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>The other documents go. Export the store first, so that you can add them again.</source>
        <translation>Die anderen Dokumente entfallen. Exportieren Sie den Bestand vorher, damit Sie sie wieder hinzufügen können.</translation>
    </message>
    <message>
        <source>No document is whole, and the vectors do not hold the texts.</source>
        <translation>Kein Dokument ist vollständig, und die Vektoren enthalten die Texte nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole document(s)</source>
        <translation>
            <numerusform>Das %n vollständige Dokument behalten</numerusform>
            <numerusform>Die %n vollständigen Dokumente behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>The map from vectors to documents is lost, so they are paired in their order. That is right unless the store was out of step before.</source>
        <translation>Die Zuordnung der Vektoren zu den Dokumenten ist verloren, daher werden sie der Reihe nach gepaart. Das stimmt, sofern der Bestand nicht schon vorher verschoben war.</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have no document left, and go.</source>
        <translation>
            <numerusform>%n Vektor hat kein Dokument mehr und entfällt.</numerusform>
            <numerusform>%n Vektoren haben kein Dokument mehr und entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other vectors are out of step too. Give the texts their old vectors back, which mends both.</source>
        <translation>Auch die anderen Vektoren sind verschoben. Geben Sie den Texten ihre alten Vektoren zurück, das behebt beides.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the last %n vector(s)</source>
        <translation>
            <numerusform>Den letzten %n Vektor entfernen</numerusform>
            <numerusform>Die letzten %n Vektoren entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>That is right if a save was stopped after an add. If that save deleted too, or more was added after a refused add, some documents keep wrong vectors, and the files cannot show it.</source>
        <translation>Das stimmt, wenn das Speichern nach einem Hinzufügen abgebrochen wurde. Wurde dabei auch gelöscht oder nach einem abgelehnten Hinzufügen weiteres hinzugefügt, behalten manche Dokumente falsche Vektoren, und die Dateien können das nicht zeigen.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that repeat earlier ones</source>
        <translation>
            <numerusform>Den %n Vektor entfernen, der einen früheren wiederholt</numerusform>
            <numerusform>Die %n Vektoren entfernen, die frühere wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>They are what the refused add left. Each later document gets its own vector back.</source>
        <translation>Sie sind vom abgelehnten Hinzufügen übrig. Jedes spätere Dokument erhält seinen eigenen Vektor zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) without a document</source>
        <translation>
            <numerusform>Den %n Vektor ohne Dokument entfernen</numerusform>
            <numerusform>Die %n Vektoren ohne Dokument entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Every document keeps its vector, and the map is numbered anew.</source>
        <translation>Jedes Dokument behält seinen Vektor, und die Zuordnung wird neu nummeriert.</translation>
    </message>
    <message>
        <source>Number the vectors as the documents are</source>
        <translation>Die Vektoren wie die Dokumente nummerieren</translation>
    </message>
    <message>
        <source>That is right if there was one delete. A second one has removed other vectors than it meant to, and the files cannot show it.</source>
        <translation>Das stimmt, wenn nur einmal gelöscht wurde. Ein zweites Löschen hat andere Vektoren entfernt als gemeint, und die Dateien können das nicht zeigen.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n text(s) the vectors that they had</source>
        <translation>
            <numerusform>%n Text seinen früheren Vektor geben</numerusform>
            <numerusform>%n Texten ihre früheren Vektoren geben</numerusform>
        </translation>
    </message>
    <message>
        <source>They come from checkpoint %1. What the stopped save was to change is not in the store, so do that again.</source>
        <translation>Sie stammen aus Prüfpunkt %1. Was das abgebrochene Speichern ändern sollte, ist nicht im Bestand. Wiederholen Sie es daher.</translation>
    </message>
    <message numerus="yes">
        <source>%n newer document(s) may have wrong vectors too. They stay without one, so that you can add them again.</source>
        <translation>
            <numerusform>%n neueres Dokument hat womöglich auch einen falschen Vektor. Es bleibt ohne, damit Sie es erneut hinzufügen können.</numerusform>
            <numerusform>%n neuere Dokumente haben womöglich auch falsche Vektoren. Sie bleiben ohne, damit Sie sie erneut hinzufügen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its vector is removed. Its text is gone already.</source>
        <translation>Sein Vektor wird entfernt. Sein Text fehlt bereits.</translation>
    </message>
    <message>
        <source>Keep only the first vector of each document</source>
        <translation>Nur den ersten Vektor jedes Dokuments behalten</translation>
    </message>
    <message>
        <source>The later ones were made from texts that the store never took.</source>
        <translation>Die späteren stammen von Texten, die der Bestand nie aufgenommen hat.</translation>
    </message>
    <message>
        <source>Nobody can tell which vector is whose.</source>
        <translation>Niemand kann sagen, welcher Vektor wem gehört.</translation>
    </message>
    <message>
        <source>Bring the vectors and the documents into step</source>
        <translation>Vektoren und Dokumente in Einklang bringen</translation>
    </message>
    <message>
        <source>That version keeps its vectors in another way than the store. Export it, and add the documents in the application</source>
        <translation>Jene Version speichert ihre Vektoren anders als der Bestand. Exportieren Sie sie und fügen Sie die Dokumente in der Anwendung hinzu</translation>
    </message>
    <message>
        <source>The index “%1” is of another kind now</source>
        <translation>Der Index „%1“ ist jetzt von anderer Art</translation>
    </message>
    <message>
        <source>Bindery writes only flat indexes, and this one is of the kind “%1”</source>
        <translation>Bindery schreibt nur flache Indizes, und dieser ist von der Art „%1“</translation>
    </message>
    <message>
        <source>Some nodes have no vector, and would get those that are restored. Remove those nodes first</source>
        <translation>Manche Knoten haben keinen Vektor und bekämen die wiederhergestellten. Entfernen Sie zuerst diese Knoten</translation>
    </message>
    <message>
        <source>Another file is damaged too, so the vectors cannot be numbered anew</source>
        <translation>Eine weitere Datei ist beschädigt, daher lassen sich die Vektoren nicht neu nummerieren</translation>
    </message>
    <message>
        <source>Every entry that the repair does not name keeps its bytes.</source>
        <translation>Jeder Eintrag, den die Reparatur nicht nennt, behält seine Bytes.</translation>
    </message>
    <message>
        <source>Bindery only reads what LlamaIndex.TS wrote. Export the records, or build the store again.</source>
        <translation>Was LlamaIndex.TS geschrieben hat, liest Bindery nur. Exportieren Sie die Datensätze, oder bauen Sie den Bestand neu auf.</translation>
    </message>
    <message>
        <source>Set %1 aside</source>
        <translation>%1 beiseitelegen</translation>
    </message>
    <message>
        <source>An index may keep its graph in it. Restore a backup, or repair the list of indexes first.</source>
        <translation>Ein Index könnte seinen Graphen darin haben. Stellen Sie eine Sicherung wieder her, oder reparieren Sie zuerst die Liste der Indizes.</translation>
    </message>
    <message>
        <source>No index of this store is a graph, and LlamaIndex loads it without the file.</source>
        <translation>Kein Index dieses Bestands ist ein Graph, und LlamaIndex lädt ihn auch ohne die Datei.</translation>
    </message>
    <message>
        <source>One of the store&apos;s files is damaged. Repair that first.</source>
        <translation>Eine Datei des Bestands ist beschädigt. Reparieren Sie zuerst diese.</translation>
    </message>
    <message>
        <source>The vectors are not in this folder, and would still lead to these nodes. Remove them in the application.</source>
        <translation>Die Vektoren liegen nicht in diesem Ordner und würden weiter zu diesen Knoten führen. Entfernen Sie sie in der Anwendung.</translation>
    </message>
    <message>
        <source>An index of a kind that Bindery does not read may name these nodes. Change them in the application.</source>
        <translation>Ein Index einer Art, die Bindery nicht liest, könnte diese Knoten nennen. Ändern Sie sie in der Anwendung.</translation>
    </message>
    <message>
        <source>With FAISS, LlamaIndex can neither delete nor refresh. Export the records and build the store again, or select the records and remove them.</source>
        <translation>Mit FAISS kann LlamaIndex weder löschen noch aktualisieren. Exportieren Sie die Datensätze und bauen Sie den Bestand neu auf, oder wählen Sie die Datensätze aus und entfernen Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole node(s)</source>
        <translation>
            <numerusform>Den %n vollständigen Knoten behalten</numerusform>
            <numerusform>Die %n vollständigen Knoten behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>No node is whole, and the other files do not hold the texts.</source>
        <translation>Kein Knoten ist vollständig, und die anderen Dateien enthalten die Texte nicht.</translation>
    </message>
    <message>
        <source>The vectors cannot be numbered anew.</source>
        <translation>Die Vektoren lassen sich nicht neu nummerieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n other node(s) leave the indexes, with their vectors.</source>
        <translation>
            <numerusform>%n weiterer Knoten verlässt die Indizes, samt seinem Vektor.</numerusform>
            <numerusform>%n weitere Knoten verlassen die Indizes, samt ihren Vektoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next refresh adds the sources that have lost all their nodes, and skips the others.</source>
        <translation>Die nächste Aktualisierung fügt die Quellen hinzu, die alle Knoten verloren haben, und überspringt die anderen.</translation>
    </message>
    <message>
        <source>The next refresh adds the sources that have lost nodes.</source>
        <translation>Die nächste Aktualisierung fügt die Quellen hinzu, die Knoten verloren haben.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole vector(s)</source>
        <translation>
            <numerusform>Den %n vollständigen Vektor behalten</numerusform>
            <numerusform>Die %n vollständigen Vektoren behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>What the file says of their sources and metadata is made anew from the nodes.</source>
        <translation>Was die Datei über ihre Quellen und Metadaten sagt, wird aus den Knoten neu erzeugt.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have lost their vector. The next refresh embeds their sources again.</source>
        <translation>
            <numerusform>%n Knoten hat seinen Vektor verloren. Die nächste Aktualisierung bettet seine Quelle neu ein.</numerusform>
            <numerusform>%n Knoten haben ihren Vektor verloren. Die nächste Aktualisierung bettet ihre Quellen neu ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the list of indexes anew</source>
        <translation>Die Liste der Indizes neu erzeugen</translation>
    </message>
    <message>
        <source>No node has a vector here.</source>
        <translation>Kein Knoten hat hier einen Vektor.</translation>
    </message>
    <message numerus="yes">
        <source>An index with a new id lists the %n node(s) that have a vector and are in no whole index. Any other index in the damaged part is lost.</source>
        <translation>
            <numerusform>Ein Index mit neuer ID führt den %n Knoten auf, der einen Vektor hat und in keinem vollständigen Index steht. Jeder andere Index im beschädigten Teil ist verloren.</numerusform>
            <numerusform>Ein Index mit neuer ID führt die %n Knoten auf, die einen Vektor haben und in keinem vollständigen Index stehen. Jeder andere Index im beschädigten Teil ist verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %n node(s) embedded again, or remove them</source>
        <translation>
            <numerusform>%n Knoten neu einbetten lassen oder entfernen</numerusform>
            <numerusform>%n Knoten neu einbetten lassen oder entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark their sources for the next refresh</source>
        <translation>Ihre Quellen für die nächste Aktualisierung vormerken</translation>
    </message>
    <message>
        <source>A marked source gets a hash that fits no text, so refresh_ref_docs() embeds it again. Until then its nodes have no vector.</source>
        <translation>Eine vorgemerkte Quelle erhält einen Hash, der zu keinem Text passt, sodass refresh_ref_docs() sie neu einbettet. Bis dahin haben ihre Knoten keinen Vektor.</translation>
    </message>
    <message>
        <source>Remove the nodes</source>
        <translation>Die Knoten entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that no index lists</source>
        <translation>
            <numerusform>Den %n Vektor entfernen, den kein Index aufführt</numerusform>
            <numerusform>Die %n Vektoren entfernen, die kein Index aufführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Their nodes were deleted, so this finishes what the save began.</source>
        <translation>Ihre Knoten wurden gelöscht, daher vollendet dies, was das Speichern begonnen hat.</translation>
    </message>
    <message>
        <source>Keep one index of the same sources</source>
        <translation>Einen Index derselben Quellen behalten</translation>
    </message>
    <message>
        <source>The others go, with their vectors and with the nodes that only they list.</source>
        <translation>Die anderen entfallen, samt ihren Vektoren und den Knoten, die nur sie aufführen.</translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>Den neuesten behalten</translation>
    </message>
    <message>
        <source>Keep the oldest</source>
        <translation>Den ältesten behalten</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n node(s) that no index lists</source>
        <translation>
            <numerusform>Den %n Knoten entfernen, den kein Index aufführt</numerusform>
            <numerusform>Die %n Knoten entfernen, die kein Index aufführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Their sources lose their hashes, so the next refresh adds each that the application still has.</source>
        <translation>Ihre Quellen verlieren ihre Hashes, sodass die nächste Aktualisierung jede hinzufügt, die die Anwendung noch hat.</translation>
    </message>
    <message>
        <source>Erased its maps.</source>
        <translation>Seine Karten wurden gelöscht.</translation>
    </message>
    <message>
        <source>There is no vector to draw.</source>
        <translation>Es gibt keinen Vektor zu zeichnen.</translation>
    </message>
    <message>
        <source>All vectors are equal, so the map cannot tell the records apart.</source>
        <translation>Alle Vektoren sind gleich, daher kann die Karte die Datensätze nicht unterscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a vector</source>
        <translation>
            <numerusform>%Ln ohne Vektor</numerusform>
            <numerusform>%Ln ohne Vektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector of zeros</source>
        <translation>
            <numerusform>%Ln mit einem Nullvektor</numerusform>
            <numerusform>%Ln mit einem Nullvektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector that is not finite</source>
        <translation>
            <numerusform>%Ln mit einem nicht endlichen Vektor</numerusform>
            <numerusform>%Ln mit einem nicht endlichen Vektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with other than %1 dimensions</source>
        <translation>
            <numerusform>%Ln mit anderer Dimension als %1</numerusform>
            <numerusform>%Ln mit anderer Dimension als %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not on the map: %1.</source>
        <translation>Nicht auf der Karte: %1.</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, and is not on the map.</source>
        <translation>Ein Teil des Bestands ist nicht lesbar und fehlt auf der Karte.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>New vector</source>
        <translation>Neuer Vektor</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Übrige</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Kein Befund</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>The model has changed. On average a record kept %1 of its %2 nearest neighbours.</source>
        <translation>Das Modell hat sich geändert. Im Mittel hat ein Datensatz %1 seiner %2 nächsten Nachbarn behalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n removed record(s) have no place among the new vectors.</source>
        <translation>
            <numerusform>%n entfernter Datensatz hat keinen Platz unter den neuen Vektoren.</numerusform>
            <numerusform>%n entfernte Datensätze haben keinen Platz unter den neuen Vektoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Inner product</source>
        <translation>Skalarprodukt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The map could not be drawn.</source>
        <translation>Die Karte konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>Map of %1</source>
        <translation>Karte von %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Vector length</source>
        <translation>Vektorlänge</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>Ohne Quelle</translation>
    </message>
    <message numerus="yes">
        <source>%1 is gone (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 ist fort (%Ln Datensatz).</numerusform>
            <numerusform>%1 ist fort (%Ln Datensätze).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is new (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 ist neu (%Ln Datensatz).</numerusform>
            <numerusform>%1 ist neu (%Ln Datensätze).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are gone (%1).</source>
        <translation>
            <numerusform>%Ln weitere Quelle ist fort (%1).</numerusform>
            <numerusform>%Ln weitere Quellen sind fort (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are new (%1).</source>
        <translation>
            <numerusform>%Ln weitere Quelle ist neu (%1).</numerusform>
            <numerusform>%Ln weitere Quellen sind neu (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost %Ln record(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Datensatz verloren.</numerusform>
            <numerusform>%1 hat %Ln Datensätze verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has gained %Ln record(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Datensatz hinzubekommen.</numerusform>
            <numerusform>%1 hat %Ln Datensätze hinzubekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are gone.</source>
        <translation>
            <numerusform>%Ln Datensatz ist fort.</numerusform>
            <numerusform>%Ln Datensätze sind fort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are new.</source>
        <translation>
            <numerusform>%Ln Datensatz ist neu.</numerusform>
            <numerusform>%Ln Datensätze sind neu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are gone.</source>
        <translation>
            <numerusform>%Ln weiterer Datensatz ist fort.</numerusform>
            <numerusform>%Ln weitere Datensätze sind fort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are new.</source>
        <translation>
            <numerusform>%Ln weiterer Datensatz ist neu.</numerusform>
            <numerusform>%Ln weitere Datensätze sind neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every vector changed</source>
        <translation>Jeder Vektor hat sich geändert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged text(s) have another vector</source>
        <translation>
            <numerusform>%Ln unveränderter Text hat einen anderen Vektor</numerusform>
            <numerusform>%Ln unveränderte Texte haben einen anderen Vektor</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 to %3 dimensions.</source>
        <translation>%1: von %2 auf %3 Dimensionen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) cannot be read on one side.</source>
        <translation>
            <numerusform>%Ln Datensatz ist auf einer Seite nicht lesbar.</numerusform>
            <numerusform>%Ln Datensätze sind auf einer Seite nicht lesbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have lost their vector.</source>
        <translation>
            <numerusform>%Ln Datensatz hat seinen Vektor verloren.</numerusform>
            <numerusform>%Ln Datensätze haben ihren Vektor verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) were edited.</source>
        <translation>
            <numerusform>%Ln Text wurde bearbeitet.</numerusform>
            <numerusform>%Ln Texte wurden bearbeitet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have other fields.</source>
        <translation>
            <numerusform>%Ln Datensatz hat andere Felder.</numerusform>
            <numerusform>%Ln Datensätze haben andere Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have new ids.</source>
        <translation>
            <numerusform>%Ln Datensatz hat eine neue ID.</numerusform>
            <numerusform>%Ln Datensätze haben neue IDs.</numerusform>
        </translation>
    </message>
    <message>
        <source>  bindery-cli map     PATH [options]     lay the vectors out in a plane, and name their clusters
      --collection NAME       which one, if there are several
      --from VERSION          draw that version too, and mark what has changed
      --report FILE           save the picture as .html; takes --no-text
</source>
        <translation>  bindery-cli map     PATH [Optionen]    ordnet die Vektoren in einer Ebene an und benennt ihre Cluster
      --collection NAME       welche Sammlung, wenn es mehrere gibt
      --from VERSION          zeichnet auch diese Version und markiert Änderungen
      --report FILE           speichert das Bild als .html; nimmt --no-text
</translation>
    </message>
    <message>
        <source>  bindery-cli forget  PATH               erase its checkpoints, search index and maps
</source>
        <translation>  bindery-cli forget  PATH               löscht Prüfpunkte, Suchindex und Karten
</translation>
    </message>
    <message>
        <source>These kept the fewest:</source>
        <translation>Diese haben am wenigsten behalten:</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>That version is an index alone, and has no records to draw</source>
        <translation>Diese Version ist nur ein Index und hat keine Datensätze zum Zeichnen</translation>
    </message>
    <message>
        <source>“--report map.html” saves the picture.</source>
        <translation>„--report map.html“ speichert das Bild.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Each map is laid out again when it is next shown.</source>
        <translation>Jede Karte wird beim nächsten Anzeigen neu angeordnet.</translation>
    </message>
    <message>
        <source>Changed most</source>
        <translation>Am stärksten verändert</translation>
    </message>
    <message>
        <source>Neighbours kept</source>
        <translation>Behaltene Nachbarn</translation>
    </message>
    <message>
        <source>Kept %1 of %2 neighbours</source>
        <translation>%1 von %2 Nachbarn behalten</translation>
    </message>
    <message>
        <source>Restore These %1…</source>
        <translation>Diese %1 wiederherstellen…</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Reading the vectors…</source>
        <translation>Die Vektoren werden gelesen…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Settling… %1%</source>
        <translation>Die Karte ordnet sich… %1 %</translation>
    </message>
    <message>
        <source>A first sketch. Finding each record&apos;s neighbours…</source>
        <translation>Eine erste Skizze. Die Nachbarn jedes Datensatzes werden gesucht…</translation>
    </message>
    <message>
        <source>Stopped before the map had settled.</source>
        <translation>Angehalten, bevor die Karte fertig war.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Topic on the map</source>
        <translation>Thema auf der Karte</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour by topic</source>
        <translation>Nach Thema färben</translation>
    </message>
    <message>
        <source>Colour by finding</source>
        <translation>Nach Befund färben</translation>
    </message>
    <message>
        <source>Click a dot to see its nearest neighbours. Drag to move the map, and with Shift to select.</source>
        <translation>Klicken Sie auf einen Punkt, um seine nächsten Nachbarn zu sehen. Ziehen verschiebt die Karte, mit Umschalt wählt es aus.</translation>
    </message>
    <message>
        <source>The map is drawn once the store has been read in full.</source>
        <translation>Die Karte wird gezeichnet, sobald der Bestand ganz gelesen ist.</translation>
    </message>
    <message>
        <source>Colour by “%1”</source>
        <translation>Nach „%1“ färben</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Drag around records to select them. Holding Shift does that too.</source>
        <translation>Umfahren Sie Datensätze, um sie auszuwählen. Das geht auch mit gedrückter Umschalttaste.</translation>
    </message>
    <message>
        <source>The arrow keys move it, plus and minus zoom, and Home shows all.</source>
        <translation>Die Pfeiltasten verschieben sie, Plus und Minus zoomen, und Pos1 zeigt alles.</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Die ganze Karte zeigen</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>See the map</source>
        <translation>Zur Karte</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Outside the filter</source>
        <translation>Außerhalb des Filters</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Filter by title, id or source</source>
        <translation>Nach Titel, ID oder Quelle filtern</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln record(s)</source>
        <translation>
            <numerusform>%1 von %Ln Datensatz</numerusform>
            <numerusform>%1 von %Ln Datensätzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the bars, or use the arrow keys and Shift, to keep only those records. Escape shows all.</source>
        <translation>Ziehen Sie über die Balken oder nutzen Sie Pfeiltasten und Umschalt, um nur diese Datensätze zu sehen. Escape zeigt alle.</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Read Source</source>
        <translation>Quelle lesen</translation>
    </message>
    <message>
        <source>Read all chunks of this record&apos;s source in their order.</source>
        <translation>Alle Chunks der Quelle dieses Datensatzes der Reihe nach lesen.</translation>
    </message>
    <message>
        <source>This Collection</source>
        <translation>Diese Sammlung</translation>
    </message>
    <message>
        <source>Group by source</source>
        <translation>Nach Quelle</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>This collection holds no record.</source>
        <translation>Diese Sammlung enthält keinen Datensatz.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s), in the order that their fields, their ids or the store give</source>
        <translation>
            <numerusform>%Ln Chunk</numerusform>
            <numerusform>%Ln Chunks, in der Reihenfolge ihrer Felder, ihrer IDs oder des Bestands</numerusform>
        </translation>
    </message>
    <message>
        <source>Explore a Sample Inde&amp;x</source>
        <translation>Einen Beispielinde&amp;x erkunden</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>The fields cannot be read. %1</source>
        <translation>Die Felder sind nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Explore a Sample Index</source>
        <translation>Einen Beispielindex erkunden</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Die Zeilen filtern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) match, read-only</source>
        <translation>
            <numerusform>%Ln Zeile passt, schreibgeschützt</numerusform>
            <numerusform>%Ln Zeilen passen, schreibgeschützt</numerusform>
        </translation>
    </message>
    <message>
        <source>Restores “%1” (%2).</source>
        <translation>Stellt „%1“ (%2) wieder her.</translation>
    </message>
    <message>
        <source>No page, canvas or base names “%1” (%2).</source>
        <translation>Keine Seite, kein Canvas und keine Base nennt „%1“ (%2).</translation>
    </message>
    <message>
        <source>Set it aside, unless you keep it for its own sake.</source>
        <translation>Legen Sie die Datei beiseite, wenn Sie sie nicht um ihrer selbst willen aufheben.</translation>
    </message>
    <message>
        <source>If one is a stray copy, keep the other.</source>
        <translation>Ist eine davon eine verirrte Kopie, behalten Sie die andere.</translation>
    </message>
    <message>
        <source>It has nearly the same text as “%1”.</source>
        <translation>Sie hat fast denselben Text wie „%1“.</translation>
    </message>
    <message>
        <source>It has the same text as “%1”.</source>
        <translation>Sie hat denselben Text wie „%1“.</translation>
    </message>
    <message>
        <source>Same text as another, or nearly</source>
        <translation>Gleicher oder fast gleicher Text</translation>
    </message>
    <message>
        <source>It has %1 lines, and the agent loads only the first %2.</source>
        <translation>Er hat %1 Zeilen, und der Agent lädt nur die ersten %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) to memories stand below that.</source>
        <translation>
            <numerusform>Darunter steht %n Link zu einer Erinnerung.</numerusform>
            <numerusform>Darunter stehen %n Links zu Erinnerungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one short line for each memory, up to 200 lines and 25,000 characters.</source>
        <translation>Schreiben Sie je Erinnerung eine kurze Zeile, höchstens 200 Zeilen und 25.000 Zeichen.</translation>
    </message>
    <message>
        <source>Restore it, or have the agent write it again. Until then it knows of no memory.</source>
        <translation>Stellen Sie ihn wieder her, oder lassen Sie ihn vom Agenten neu schreiben. Bis dahin kennt er keine Erinnerung.</translation>
    </message>
    <message>
        <source>Has addresses that were not checked</source>
        <translation>Hat ungeprüfte Adressen</translation>
    </message>
    <message>
        <source>They match no file, and only the site&apos;s generator knows where they lead.</source>
        <translation>Sie passen zu keiner Datei, und nur der Generator der Website weiß, wohin sie führen.</translation>
    </message>
    <message>
        <source>Run a link checker on the built site.</source>
        <translation>Prüfen Sie die Links auf der fertigen Website.</translation>
    </message>
    <message>
        <source>The page “%1” has no block “%2”.</source>
        <translation>Die Seite „%1“ hat keinen Block „%2“.</translation>
    </message>
    <message>
        <source>The page “%1” has no heading “%2”.</source>
        <translation>Die Seite „%1“ hat keine Überschrift „%2“.</translation>
    </message>
    <message>
        <source>A page that has no file yet</source>
        <translation>Eine Seite, die noch keine Datei hat</translation>
    </message>
    <message>
        <source>“%1” goes by that name.</source>
        <translation>„%1“ ist unter diesem Namen bekannt.</translation>
    </message>
    <message>
        <source>“%1” is spelt nearly the same.</source>
        <translation>„%1“ wird fast gleich geschrieben.</translation>
    </message>
    <message>
        <source>The heading was renamed to “%1”, as this version shows: %2.</source>
        <translation>Die Überschrift wurde in „%1“ umbenannt, wie diese Version zeigt: %2.</translation>
    </message>
    <message>
        <source>“%1” now stands where the heading did in this version: %2.</source>
        <translation>„%1“ steht jetzt dort, wo die Überschrift in dieser Version stand: %2.</translation>
    </message>
    <message>
        <source>“%1” was deleted, and this version has it: %2.</source>
        <translation>„%1“ wurde gelöscht und ist in dieser Version enthalten: %2.</translation>
    </message>
    <message>
        <source>“%1” was renamed to “%2”, as this version shows: %3.</source>
        <translation>„%1“ wurde in „%2“ umbenannt, wie diese Version zeigt: %3.</translation>
    </message>
    <message>
        <source>“%2” has part of the text that “%1” had in this version: %3.</source>
        <translation>„%2“ enthält einen Teil des Textes, den „%1“ in dieser Version hatte: %3.</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>Attachments that are not used</source>
        <translation>Unbenutzte Anhänge</translation>
    </message>
    <message>
        <source>Logs and other files</source>
        <translation>Protokolle und andere Dateien</translation>
    </message>
    <message>
        <source>Bindery checks that each page can be read, its frontmatter, its links and any index. It does not check what a page says, what an attachment holds, or web addresses.</source>
        <translation>Bindery prüft, ob jede Seite lesbar ist, sowie ihr Frontmatter, ihre Links und jeden Index. Es prüft nicht, was auf einer Seite steht oder was ein Anhang enthält, und auch keine Webadressen.</translation>
    </message>
    <message>
        <source>Links were followed by the rules of %1.</source>
        <translation>Links wurden nach den Regeln von %1 verfolgt.</translation>
    </message>
    <message>
        <source>There is no page to draw.</source>
        <translation>Es gibt keine Seite zu zeichnen.</translation>
    </message>
    <message>
        <source>Pages lie near those that they are linked with.</source>
        <translation>Seiten liegen nahe bei denen, mit denen sie verlinkt sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) have no link, and lie by folder.</source>
        <translation>
            <numerusform>%Ln Seite hat keinen Link und liegt bei ihrem Ordner.</numerusform>
            <numerusform>%Ln Seiten haben keinen Link und liegen bei ihrem Ordner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere Stelle</numerusform>
            <numerusform>%1 und %n weitere Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>Aus %1 wurde %2</translation>
    </message>
    <message>
        <source>%1, with the checksum %2</source>
        <translation>%1, mit der Prüfsumme %2</translation>
    </message>
    <message>
        <source>The checkpoint was taken without attachments, so those were not compared.</source>
        <translation>Der Prüfpunkt wurde ohne Anhänge erstellt, daher wurden diese nicht verglichen.</translation>
    </message>
    <message>
        <source>The two versions hold the same pages.</source>
        <translation>Beide Versionen enthalten dieselben Seiten.</translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s)</source>
        <translation>
            <numerusform>%n Anhang</numerusform>
            <numerusform>%n Anhänge</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1 “%2” by %3</source>
        <translation>Commit %1 „%2“ von %3</translation>
    </message>
    <message>
        <source>The git repository cannot be read. libgit2 says: %1</source>
        <translation>Das Git-Repository kann nicht gelesen werden. libgit2 meldet: %1</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Sie ist abgeschnitten.</translation>
    </message>
    <message>
        <source>As it is now.</source>
        <translation>Wie jetzt.</translation>
    </message>
    <message>
        <source>The last good version.</source>
        <translation>Die letzte gute Version.</translation>
    </message>
    <message>
        <source>  bindery-cli versions PATH              list its generations, checkpoints, repairs and commits
      --deep                  also parse the generations that are not live, check a full-text
                              index on a copy, and search a large graph for every record;
                              inspect and repair take it too
      --item ID               list the versions of one page, and mark the last good one
</source>
        <translation>  bindery-cli versions PATH              Generationen, Prüfpunkte, Reparaturen und Commits auflisten
      --deep                  auch inaktive Generationen lesen, einen Volltextindex an einer Kopie
                              prüfen und in einem großen Graphen jeden Datensatz suchen;
                              gilt auch für inspect und repair
      --item ID               die Versionen einer Seite auflisten und die letzte gute markieren
</translation>
    </message>
    <message>
        <source>A wiki is drawn only as it is now</source>
        <translation>Ein Wiki wird nur so gezeichnet, wie es jetzt ist</translation>
    </message>
    <message>
        <source>Here --item names one page of a wiki.</source>
        <translation>Hier nennt --item genau eine Seite eines Wikis.</translation>
    </message>
    <message>
        <source>Neither a checkpoint nor git has “%1”.</source>
        <translation>Weder ein Prüfpunkt noch Git enthält „%1“.</translation>
    </message>
    <message>
        <source>If you meant to remove it, commit that.</source>
        <translation>War das Entfernen Absicht, committen Sie es.</translation>
    </message>
    <message>
        <source>If you meant to remove it, take a new checkpoint.</source>
        <translation>War das Entfernen Absicht, erstellen Sie einen neuen Prüfpunkt.</translation>
    </message>
    <message>
        <source>Compare the two, and restore what is missing (“promote PATH %1 --missing”).</source>
        <translation>Vergleichen Sie beide, und stellen Sie Fehlendes wieder her („promote PATH %1 --missing“).</translation>
    </message>
    <message>
        <source>Its text is gone. At %1 the page had %2.</source>
        <translation>Ihr Text ist weg. Stand %1 hatte die Seite %2.</translation>
    </message>
    <message>
        <source>Its end is gone. At %1 the page had %2, and now it has %3.</source>
        <translation>Ihr Ende ist weg. Stand %1 hatte die Seite %2, jetzt hat sie %3.</translation>
    </message>
    <message>
        <source>checkpoint %1</source>
        <translation>Prüfpunkt %1</translation>
    </message>
    <message>
        <source>Take a checkpoint, which serves as an earlier version too.</source>
        <translation>Erstellen Sie einen Prüfpunkt, der ebenfalls als frühere Version dient.</translation>
    </message>
    <message>
        <source>the last commit</source>
        <translation>letzter Commit</translation>
    </message>
    <message>
        <source>“%1” is no page of this store.</source>
        <translation>„%1“ ist keine Seite dieses Bestands.</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since you began to edit it. Copy your text, and edit it again.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, seit Sie mit dem Bearbeiten begonnen haben. Kopieren Sie Ihren Text, und bearbeiten Sie die Seite erneut.</translation>
    </message>
    <message>
        <source>Save your edit of %1</source>
        <translation>Ihre Änderung an %1 speichern</translation>
    </message>
    <message>
        <source>This problem remains: %1</source>
        <translation>Dieses Problem bleibt: %1</translation>
    </message>
    <message>
        <source>The copy takes the place of “%1”.</source>
        <translation>Die Kopie tritt an die Stelle von „%1“.</translation>
    </message>
    <message>
        <source>Keep the original, and set the copy aside</source>
        <translation>Das Original behalten und die Kopie beiseitelegen</translation>
    </message>
    <message>
        <source>Keep the copy, under the name of the original</source>
        <translation>Die Kopie unter dem Namen des Originals behalten</translation>
    </message>
    <message>
        <source>Neither of the two parses. Edit one of them first.</source>
        <translation>Keine der beiden lässt sich lesen. Bearbeiten Sie zuerst eine davon.</translation>
    </message>
    <message>
        <source>Settle a conflicting copy of %1</source>
        <translation>Eine Konfliktkopie von %1 auflösen</translation>
    </message>
    <message>
        <source>Remove the dead lines of %1</source>
        <translation>Die toten Zeilen aus %1 entfernen</translation>
    </message>
    <message>
        <source>List the missing memories in %1</source>
        <translation>Die fehlenden Erinnerungen in %1 eintragen</translation>
    </message>
    <message>
        <source>The agent will not load the new lines until the index is shorter.</source>
        <translation>Der Agent lädt die neuen Zeilen erst, wenn der Index kürzer ist.</translation>
    </message>
    <message>
        <source>Mend the links to “%1” in %2</source>
        <translation>Die Links zu „%1“ in %2 berichtigen</translation>
    </message>
    <message>
        <source>Mend the links to “%1”</source>
        <translation>Die Links zu „%1“ berichtigen</translation>
    </message>
    <message>
        <source>Bring the deleted file back</source>
        <translation>Die gelöschte Datei zurückholen</translation>
    </message>
    <message>
        <source>Lead to</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Nothing shows what became of it. Name what the links should lead to.</source>
        <translation>Nichts zeigt, was daraus geworden ist. Nennen Sie das Ziel der Links.</translation>
    </message>
    <message>
        <source>There is no “%1” for the links to lead to.</source>
        <translation>Es gibt kein „%1“, zu dem die Links führen könnten.</translation>
    </message>
    <message>
        <source>The page has no heading to lead to. Restore it, or edit the links.</source>
        <translation>Die Seite hat keine Überschrift als Ziel. Stellen Sie sie wieder her, oder bearbeiten Sie die Links.</translation>
    </message>
    <message>
        <source>“%1” lies outside the store.</source>
        <translation>„%1“ liegt außerhalb des Bestands.</translation>
    </message>
    <message numerus="yes">
        <source>The links in %n page(s) will lead to “%1”.</source>
        <translation>
            <numerusform>Die Links in %n Seite führen dann zu „%1“.</numerusform>
            <numerusform>Die Links in %n Seiten führen dann zu „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link in “%1” cannot be spelt so that it leads to “%2”. Edit that page.</source>
        <translation>Ein Link in „%1“ lässt sich nicht so schreiben, dass er zu „%2“ führt. Bearbeiten Sie diese Seite.</translation>
    </message>
    <message>
        <source>Keep both sides</source>
        <translation>Beide Seiten behalten</translation>
    </message>
    <message>
        <source>Keep the first side</source>
        <translation>Die erste Seite behalten</translation>
    </message>
    <message>
        <source>Keep the second side</source>
        <translation>Die zweite Seite behalten</translation>
    </message>
    <message>
        <source>Settle the conflict in %1</source>
        <translation>Den Konflikt in %1 auflösen</translation>
    </message>
    <message>
        <source>Its markers are out of order, or neither side parses. Correct it in an editor.</source>
        <translation>Die Markierungen stehen in falscher Reihenfolge, oder keine Seite lässt sich lesen. Berichtigen Sie das in einem Editor.</translation>
    </message>
    <message>
        <source>The same side stays in each conflict of the page. To mix them, edit the page.</source>
        <translation>In jedem Konflikt der Datei bleibt dieselbe Seite. Um sie zu mischen, bearbeiten Sie die Datei.</translation>
    </message>
    <message>
        <source>It is not the path of an attachment of this store</source>
        <translation>Das ist nicht der Pfad eines Anhangs dieses Bestands</translation>
    </message>
    <message>
        <source>It is over 64 MiB, so that version has only its size.</source>
        <translation>Die Datei ist größer als 64 MiB, daher kennt jene Version nur ihre Größe.</translation>
    </message>
    <message>
        <source>Newer attachments stay.</source>
        <translation>Neuere Anhänge bleiben.</translation>
    </message>
    <message>
        <source>Its text stays in “%1”, and its fields go.</source>
        <translation>Ihr Text bleibt in „%1“, ihre Felder entfallen.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead to it, and will then lead nowhere.</source>
        <translation>
            <numerusform>%n Link führt zu ihr und führt dann ins Leere.</numerusform>
            <numerusform>%n Links führen zu ihr und führen dann ins Leere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside the copy %1</source>
        <translation>Die Kopie %1 beiseitelegen</translation>
    </message>
    <message>
        <source>Set aside %1</source>
        <translation>%1 beiseitelegen</translation>
    </message>
    <message>
        <source>No page, canvas or base names “%1”.</source>
        <translation>Keine Seite, kein Canvas und keine Base nennt „%1“.</translation>
    </message>
    <message>
        <source>It would no longer be in the store.</source>
        <translation>Die Datei wäre nicht mehr im Bestand.</translation>
    </message>
    <message>
        <source>Another repair makes links lead to it.</source>
        <translation>Eine andere Reparatur lässt Links auf sie zeigen.</translation>
    </message>
    <message>
        <source>It depends on which pages there are. Repair again afterwards.</source>
        <translation>Das hängt davon ab, welche Seiten es gibt. Reparieren Sie danach erneut.</translation>
    </message>
    <message>
        <source>This desktop could not open “%1”. It may have no program set for such a file.</source>
        <translation>Dieser Desktop konnte „%1“ nicht öffnen. Vielleicht ist für solche Dateien kein Programm eingestellt.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened, because the program xdg-open is not installed.</source>
        <translation>„%1“ kann nicht geöffnet werden, weil das Programm xdg-open nicht installiert ist.</translation>
    </message>
    <message>
        <source>%1, which cannot be shown</source>
        <translation>%1, nicht darstellbar</translation>
    </message>
    <message>
        <source>Not in this version</source>
        <translation>Nicht in dieser Version</translation>
    </message>
    <message>
        <source>The image before and after</source>
        <translation>Das Bild vorher und nachher</translation>
    </message>
    <message>
        <source>Filter the versions</source>
        <translation>Versionen filtern</translation>
    </message>
    <message>
        <source>Type part of a hash, a message, an author or a date, and press Enter.</source>
        <translation>Geben Sie einen Teil eines Hashs, einer Nachricht, eines Autors oder eines Datums ein, und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>Auf der Seite suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Text der Seite</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>A page of over 1 MiB cannot be edited here. Open it in an editor.</source>
        <translation>Eine Seite über 1 MiB kann hier nicht bearbeitet werden. Öffnen Sie sie in einem Editor.</translation>
    </message>
    <message>
        <source>The page parses, and nothing is wrong with it.</source>
        <translation>Die Seite lässt sich lesen und hat keinen Fehler.</translation>
    </message>
    <message>
        <source>The page parses.</source>
        <translation>Die Seite lässt sich lesen.</translation>
    </message>
    <message>
        <source>Your edit has not been saved.</source>
        <translation>Ihre Änderung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Go On Editing</source>
        <translation>&amp;Weiter bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>&amp;Restore This Version…</source>
        <translation>Diese Version &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Earlier Versions of %1</source>
        <translation>Frühere Versionen von %1</translation>
    </message>
    <message>
        <source>Looking for earlier versions…</source>
        <translation>Frühere Versionen werden gesucht…</translation>
    </message>
    <message>
        <source>That version, and the page as it is now:</source>
        <translation>Jene Version und die Seite, wie sie jetzt ist:</translation>
    </message>
    <message>
        <source>Neither a checkpoint nor git has this page. Take a checkpoint to have a way back next time.</source>
        <translation>Weder ein Prüfpunkt noch Git enthält diese Seite. Erstellen Sie einen Prüfpunkt, damit es nächstes Mal einen Weg zurück gibt.</translation>
    </message>
    <message>
        <source>Type some letters of a title or an alias</source>
        <translation>Einige Buchstaben eines Titels oder Alias eingeben</translation>
    </message>
    <message>
        <source>No title is like that.</source>
        <translation>Kein Titel ähnelt dem.</translation>
    </message>
    <message>
        <source>%1 (also called “%2”)</source>
        <translation>%1 (auch „%2“ genannt)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Find pages by title or path</source>
        <translation>Seiten nach Titel oder Pfad suchen</translation>
    </message>
    <message>
        <source>Colour by folder</source>
        <translation>Nach Ordner färben</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>Nach Zustand färben</translation>
    </message>
    <message>
        <source>Click a dot to see the pages that it is linked with.</source>
        <translation>Klicken Sie auf einen Punkt, um die verlinkten Seiten zu sehen.</translation>
    </message>
    <message>
        <source>Colour by type</source>
        <translation>Nach Typ färben</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Frühere Versionen…</translation>
    </message>
    <message numerus="yes">
        <source>Tick %n More Like It</source>
        <translation>
            <numerusform>%n weitere dieser Art ankreuzen</numerusform>
            <numerusform>%n weitere dieser Art ankreuzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type part of the path of a page</source>
        <translation>Einen Teil des Pfads einer Seite eingeben</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Type a word or part of one, or a phrase in quotes. Case and accents do not matter.</source>
        <translation>Geben Sie ein Wort, einen Wortteil oder eine Wortfolge in Anführungszeichen ein. Groß- und Kleinschreibung und Akzente sind egal.</translation>
    </message>
    <message>
        <source>Fi&amp;nd in Page</source>
        <translation>Auf der Seite &amp;suchen</translation>
    </message>
    <message>
        <source>E&amp;dit Page…</source>
        <translation>Seite &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>Frühere &amp;Versionen…</translation>
    </message>
    <message>
        <source>No collection (%1)</source>
        <translation>Ohne Sammlung (%1)</translation>
    </message>
    <message>
        <source>Number of the last write in the tables</source>
        <translation>Nummer des letzten Schreibvorgangs in den Tabellen</translation>
    </message>
    <message>
        <source>Number of the last write in the folder</source>
        <translation>Nummer des letzten Schreibvorgangs im Ordner</translation>
    </message>
    <message>
        <source>Overwrites %1. %2</source>
        <translation>Überschreibt %1. %2</translation>
    </message>
    <message>
        <source>Loses %1. %2</source>
        <translation>Verliert %1. %2</translation>
    </message>
    <message>
        <source>Only ignored faults</source>
        <translation>Nur ignorierte Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) are ignored.</source>
        <translation>
            <numerusform>%n Befund wird ignoriert.</numerusform>
            <numerusform>%n Befunde werden ignoriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>--fail-on takes a severity (info, warning, error), a category (damage, quality, stale, leftover) or a finding code. “%1” is none.</source>
        <translation>--fail-on erwartet einen Schweregrad (info, warning, error), eine Kategorie (damage, quality, stale, leftover) oder einen Befundcode. „%1“ ist nichts davon.</translation>
    </message>
    <message>
        <source>--ignore takes a finding code, or a code, a colon and a pattern of paths. “%1” is neither.</source>
        <translation>--ignore erwartet einen Befundcode oder einen Code, einen Doppelpunkt und ein Pfadmuster. „%1“ ist keines von beiden.</translation>
    </message>
    <message>
        <source>With “diff”, --fail-on takes only “loss”.</source>
        <translation>Bei „diff“ erlaubt --fail-on nur „loss“.</translation>
    </message>
    <message>
        <source>A report is of one store. Give one path, or use --json.</source>
        <translation>Ein Bericht gilt einem Bestand. Nennen Sie einen Pfad, oder verwenden Sie --json.</translation>
    </message>
    <message>
        <source>Paths that pass: %1 of %2.</source>
        <translation>Pfade, die bestehen: %1 von %2.</translation>
    </message>
    <message>
        <source>  bindery-cli inspect PATH... [--items]  show what is wrong; changes nothing
      --fail-on WHAT,...      exit with 1 only for these severities, categories or codes
      --ignore CODE[:GLOB],...  only count these findings; discover takes both too
</source>
        <translation>  bindery-cli inspect PATH... [--items]  zeigt, was nicht stimmt; ändert nichts
      --fail-on WHAT,...      Status 1 nur bei diesen Schweregraden, Kategorien oder Codes
      --ignore CODE[:GLOB],...  diese Befunde nur zählen; beides gilt auch für discover
</translation>
    </message>
    <message>
        <source>“%1” takes one path or several.</source>
        <translation>„%1“ erwartet einen oder mehrere Pfade.</translation>
    </message>
    <message>
        <source>  bindery-cli diff    A B                show what changed between two stores
  bindery-cli diff    PATH --from VERSION [--to VERSION]
      --fail-on loss          exit with 1 only if something was lost
      --report FILE           with diff or inspect: save it as .html, .json or .csv
      --no-paths, --no-text   leave those out of the report
</source>
        <translation>  bindery-cli diff    A B                zeigt die Unterschiede zweier Bestände
  bindery-cli diff    PATH --from VERSION [--to VERSION]
      --fail-on loss          Status 1 nur, wenn etwas verloren ging
      --report FILE           bei diff oder inspect: als .html, .json oder .csv speichern
      --no-paths, --no-text   diese im Bericht weglassen
</translation>
    </message>
    <message>
        <source>Does not pass: %1</source>
        <translation>Besteht nicht: %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>It needs a closer look. Open it, and press Repair.</source>
        <translation>Das braucht einen genaueren Blick. Öffnen Sie den Bestand, und klicken Sie auf „Reparieren“.</translation>
    </message>
    <message>
        <source>There is nothing to reclaim any more.</source>
        <translation>Es gibt nichts mehr freizugeben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln ignored)</source>
        <translation>
            <numerusform>%1 (%Ln ignoriert)</numerusform>
            <numerusform>%1 (%Ln ignoriert)</numerusform>
        </translation>
    </message>
    <message>
        <source>This store has no checkpoint yet. “checkpoint” takes one</source>
        <translation>Dieser Bestand hat noch keinen Prüfpunkt. „checkpoint“ erstellt einen</translation>
    </message>
    <message>
        <source>the latest checkpoint</source>
        <translation>dem neuesten Prüfpunkt</translation>
    </message>
    <message>
        <source>the state before repair %1</source>
        <translation>dem Stand vor Reparatur %1</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message numerus="yes">
        <source>%n dismissed finding(s)</source>
        <translation>
            <numerusform>%n ausgeblendeter Befund</numerusform>
            <numerusform>%n ausgeblendete Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused, with the reason:</source>
        <translation>Abgelehnt, mit Begründung:</translation>
    </message>
    <message numerus="yes">
        <source>Show %n dismissed finding(s)</source>
        <translation>
            <numerusform>%n ausgeblendeten Befund zeigen</numerusform>
            <numerusform>%n ausgeblendete Befunde zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was found has been dismissed.</source>
        <translation>Alle Befunde wurden ausgeblendet.</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss All %n</source>
        <translation>
            <numerusform>Alle %n ausblenden</numerusform>
            <numerusform>Alle %n ausblenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>Wieder zeigen</translation>
    </message>
    <message>
        <source>A dismissed finding is only counted. Repairs still heed it.</source>
        <translation>Ein ausgeblendeter Befund wird nur gezählt. Reparaturen beachten ihn weiterhin.</translation>
    </message>
    <message>
        <source>Bindery refuses to repair this. %1</source>
        <translation>Bindery lehnt diese Reparatur ab. %1</translation>
    </message>
    <message numerus="yes">
        <source>This overwrites %n item(s), such as “%1”. What is there now will be only in the backup.</source>
        <translation>
            <numerusform>Das überschreibt %n Eintrag: „%1“. Der jetzige Inhalt steht dann nur noch in der Sicherung.</numerusform>
            <numerusform>Das überschreibt %n Einträge, etwa „%1“. Der jetzige Inhalt steht dann nur noch in der Sicherung.</numerusform>
        </translation>
    </message>
    <message>
        <source>I &amp;accept that</source>
        <translation>Ich &amp;akzeptiere das</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Reclaim All…</source>
        <translation>Alles freigeben…</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n from List</source>
        <translation>
            <numerusform>%n von der Liste nehmen</numerusform>
            <numerusform>%n von der Liste nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop from List</source>
        <translation>Von der Liste nehmen</translation>
    </message>
    <message numerus="yes">
        <source>List %n Dropped</source>
        <translation>
            <numerusform>%n entfernten zeigen</numerusform>
            <numerusform>%n entfernte zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Stores to reclaim</source>
        <translation>Bestände mit freizugebendem Platz</translation>
    </message>
    <message>
        <source>Reclaim All</source>
        <translation>Alles freigeben</translation>
    </message>
    <message>
        <source>This takes only what is proven to be unused. To remove old versions too, open their store.</source>
        <translation>Das nimmt nur, was nachweislich unbenutzt ist. Um auch alte Versionen zu entfernen, öffnen Sie deren Bestand.</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>Bleibt, wie er ist</translation>
    </message>
    <message>
        <source>Bindery cannot tell whether its program is running.</source>
        <translation>Bindery kann nicht erkennen, ob sein Programm läuft.</translation>
    </message>
    <message>
        <source>Together they now take %1.</source>
        <translation>Zusammen belegen sie jetzt %1.</translation>
    </message>
    <message>
        <source>With their backups and records, they will take %1.</source>
        <translation>Mit ihren Sicherungen und Protokollen belegen sie dann %1.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Reclaim in %n Store(s)</source>
        <translation>
            <numerusform>In %n Bestand frei&amp;geben</numerusform>
            <numerusform>In %n Beständen frei&amp;geben</numerusform>
        </translation>
    </message>
    <message>
        <source>Where Bindery cannot tell, the program that owns the store is sto&amp;pped</source>
        <translation>Wo Bindery es nicht erkennen kann, ist das Programm des Bestands gesto&amp;ppt</translation>
    </message>
    <message>
        <source>Set aside the folder %1, which no collection uses</source>
        <translation>Den Ordner %1 beiseitelegen, den keine Sammlung benutzt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Undo works until the database&apos;s own program stores something. Merely starting it does no harm.</source>
        <translation>Rückgängig geht, bis das Programm der Datenbank etwas speichert. Es nur zu starten, schadet nicht.</translation>
    </message>
</context>
<context>
    <name>bindery</name>
    <message numerus="yes">
        <source>%n row(s) load</source>
        <translation>
            <numerusform>%n Zeile ist ladbar</numerusform>
            <numerusform>%n Zeilen sind ladbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) do not load</source>
        <translation>
            <numerusform>%n Zeile ist nicht ladbar</numerusform>
            <numerusform>%n Zeilen sind nicht ladbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index generation(s) are orphaned</source>
        <translation>
            <numerusform>%n Indexgeneration ist verwaist</numerusform>
            <numerusform>%n Indexgenerationen sind verwaist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) are newer than the live index</source>
        <translation>
            <numerusform>%n Generation ist neuer als der aktive Index</numerusform>
            <numerusform>%n Generationen sind neuer als der aktive Index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have shards but no manifest</source>
        <translation>
            <numerusform>%n Index hat Shards, aber kein Manifest</numerusform>
            <numerusform>%n Indizes haben Shards, aber kein Manifest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s) of an orphan are not plain shards</source>
        <translation>
            <numerusform>%n Shard einer Waise ist kein gewöhnlicher Shard</numerusform>
            <numerusform>%n Shards einer Waise sind keine gewöhnlichen Shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unused generations still hold %n deleted memory(ies)</source>
        <translation>
            <numerusform>Ungenutzte Generationen enthalten noch %n gelöschte Erinnerung</numerusform>
            <numerusform>Ungenutzte Generationen enthalten noch %n gelöschte Erinnerungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of manifests cannot be read</source>
        <translation>
            <numerusform>%n Manifestdatei ist unlesbar</numerusform>
            <numerusform>%n Manifestdateien sind unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) are invalid</source>
        <translation>
            <numerusform>%n Manifest ist ungültig</numerusform>
            <numerusform>%n Manifeste sind ungültig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) come from a version that Bindery does not know</source>
        <translation>
            <numerusform>%n Manifest stammt von einer Version, die Bindery nicht kennt</numerusform>
            <numerusform>%n Manifeste stammen von einer Version, die Bindery nicht kennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a layout that Bindery does not verify</source>
        <translation>
            <numerusform>%n Index hat einen Aufbau, den Bindery nicht überprüft</numerusform>
            <numerusform>%n Indizes haben einen Aufbau, den Bindery nicht überprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, and a whole copy exists</source>
        <translation>
            <numerusform>%n Index ist defekt, und es gibt eine vollständige Kopie</numerusform>
            <numerusform>%n Indizes sind defekt, und es gibt eine vollständige Kopie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, with no whole copy</source>
        <translation>
            <numerusform>%n Index ist defekt, ohne vollständige Kopie</numerusform>
            <numerusform>%n Indizes sind defekt, ohne vollständige Kopie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) could not be checked</source>
        <translation>
            <numerusform>%n Index konnte nicht geprüft werden</numerusform>
            <numerusform>%n Indizes konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of vector buckets are incomplete</source>
        <translation>
            <numerusform>%n Satz von Vektor-Buckets ist unvollständig</numerusform>
            <numerusform>%n Sätze von Vektor-Buckets sind unvollständig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) hold vectors of several sizes</source>
        <translation>
            <numerusform>%n Index enthält Vektoren verschiedener Größe</numerusform>
            <numerusform>%n Indizes enthalten Vektoren verschiedener Größe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed document(s) have no row</source>
        <translation>
            <numerusform>%n indiziertes Dokument hat keine Zeile</numerusform>
            <numerusform>%n indizierte Dokumente haben keine Zeile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) cannot be understood</source>
        <translation>
            <numerusform>%n Register ist unverständlich</numerusform>
            <numerusform>%n Register sind unverständlich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) list data that must not be deleted</source>
        <translation>
            <numerusform>%n Register nennt Daten, die nicht gelöscht werden dürfen</numerusform>
            <numerusform>%n Register nennen Daten, die nicht gelöscht werden dürfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger entry(ies) have piled up</source>
        <translation>
            <numerusform>%n Registereintrag hat sich angesammelt</numerusform>
            <numerusform>%n Registereinträge haben sich angesammelt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n half-written file(s) were left behind</source>
        <translation>
            <numerusform>%n halb geschriebene Datei blieb zurück</numerusform>
            <numerusform>%n halb geschriebene Dateien blieben zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished write(s) never took effect</source>
        <translation>
            <numerusform>%n fertiger Schreibvorgang wurde nie wirksam</numerusform>
            <numerusform>%n fertige Schreibvorgänge wurden nie wirksam</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are damaged</source>
        <translation>
            <numerusform>%n Datei ist beschädigt</numerusform>
            <numerusform>%n Dateien sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be checked</source>
        <translation>
            <numerusform>%n Datei konnte nicht geprüft werden</numerusform>
            <numerusform>%n Dateien konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) claim the same scope as another</source>
        <translation>
            <numerusform>%n Datei beansprucht denselben Scope wie eine andere</numerusform>
            <numerusform>%n Dateien beanspruchen denselben Scope wie eine andere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scope name(s) look like a path</source>
        <translation>
            <numerusform>%n Scope-Name sieht wie ein Pfad aus</numerusform>
            <numerusform>%n Scope-Namen sehen wie ein Pfad aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were not written by the engine</source>
        <translation>
            <numerusform>%n Datei stammt nicht von der Engine</numerusform>
            <numerusform>%n Dateien stammen nicht von der Engine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine ignores %n file(s)</source>
        <translation>
            <numerusform>Die Engine ignoriert %n Datei</numerusform>
            <numerusform>Die Engine ignoriert %n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not objects</source>
        <translation>
            <numerusform>%n Zeile ist kein Objekt</numerusform>
            <numerusform>%n Zeilen sind keine Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not in the BM25 index</source>
        <translation>
            <numerusform>%n Zeile fehlt im BM25-Index</numerusform>
            <numerusform>%n Zeilen fehlen im BM25-Index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have no vector</source>
        <translation>
            <numerusform>%n Zeile hat keinen Vektor</numerusform>
            <numerusform>%n Zeilen haben keinen Vektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s) belong to no listed session</source>
        <translation>
            <numerusform>%n Beobachtung gehört zu keiner verzeichneten Sitzung</numerusform>
            <numerusform>%n Beobachtungen gehören zu keiner verzeichneten Sitzung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) stopped early</source>
        <translation>
            <numerusform>%n Prüfung endete vorzeitig</numerusform>
            <numerusform>%n Prüfungen endeten vorzeitig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are whole</source>
        <translation>
            <numerusform>%n Datensatz ist intakt</numerusform>
            <numerusform>%n Datensätze sind intakt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be searched</source>
        <translation>
            <numerusform>%n Datensatz ist nicht durchsuchbar</numerusform>
            <numerusform>%n Datensätze sind nicht durchsuchbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) were written by a release that Bindery only reads</source>
        <translation>
            <numerusform>%n Bestand stammt von einer Version, die Bindery nur liest</numerusform>
            <numerusform>%n Bestände stammen von einer Version, die Bindery nur liest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) have sequence numbers that are not integers</source>
        <translation>
            <numerusform>%n Bestand hat Sequenznummern, die keine Ganzzahlen sind</numerusform>
            <numerusform>%n Bestände haben Sequenznummern, die keine Ganzzahlen sind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collection(s) lack a segment</source>
        <translation>
            <numerusform>%n Sammlung fehlt ein Segment</numerusform>
            <numerusform>%n Sammlungen fehlt ein Segment</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are damaged</source>
        <translation>
            <numerusform>%n Vektorordner ist beschädigt</numerusform>
            <numerusform>%n Vektorordner sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are missing</source>
        <translation>
            <numerusform>%n Vektorordner fehlt</numerusform>
            <numerusform>%n Vektorordner fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) disagree with the records</source>
        <translation>
            <numerusform>%n Vektorordner passt nicht zu den Datensätzen</numerusform>
            <numerusform>%n Vektorordner passen nicht zu den Datensätzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) could not be checked</source>
        <translation>
            <numerusform>%n Vektorordner konnte nicht geprüft werden</numerusform>
            <numerusform>%n Vektorordner konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) belong to no collection</source>
        <translation>
            <numerusform>%n Vektorordner gehört zu keiner Sammlung</numerusform>
            <numerusform>%n Vektorordner gehören zu keiner Sammlung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their vector</source>
        <translation>
            <numerusform>%n Datensatz hat seinen Vektor verloren</numerusform>
            <numerusform>%n Datensätze haben ihren Vektor verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list value(s) belong to no record</source>
        <translation>
            <numerusform>%n Listenwert gehört zu keinem Datensatz</numerusform>
            <numerusform>%n Listenwerte gehören zu keinem Datensatz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue row(s) have been saved and are still kept</source>
        <translation>
            <numerusform>%n Warteschlangenzeile ist gespeichert und wird noch aufbewahrt</numerusform>
            <numerusform>%n Warteschlangenzeilen sind gespeichert und werden noch aufbewahrt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) wait for Chroma to apply them</source>
        <translation>
            <numerusform>%n Schreibvorgang wartet darauf, dass Chroma ihn anwendet</numerusform>
            <numerusform>%n Schreibvorgänge warten darauf, dass Chroma sie anwendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) silently drop new writes</source>
        <translation>
            <numerusform>%n Bestand verwirft neue Schreibvorgänge stillschweigend</numerusform>
            <numerusform>%n Bestände verwerfen neue Schreibvorgänge stillschweigend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the documents</source>
        <translation>
            <numerusform>%n Suchindex passt nicht zu den Dokumenten</numerusform>
            <numerusform>%n Suchindizes passen nicht zu den Dokumenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search table(s) are missing</source>
        <translation>
            <numerusform>%n Suchtabelle fehlt</numerusform>
            <numerusform>%n Suchtabellen fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) fail their own check</source>
        <translation>
            <numerusform>%n Suchindex besteht seine eigene Prüfung nicht</numerusform>
            <numerusform>%n Suchindizes bestehen ihre eigene Prüfung nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) hold a NUL character</source>
        <translation>
            <numerusform>%n Dokument enthält ein NUL-Zeichen</numerusform>
            <numerusform>%n Dokumente enthalten ein NUL-Zeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are indexed</source>
        <translation>
            <numerusform>%n Datei ist indiziert</numerusform>
            <numerusform>%n Dateien sind indiziert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused</source>
        <translation>
            <numerusform>%n Datei wurde abgelehnt</numerusform>
            <numerusform>%n Dateien wurden abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed since they were indexed</source>
        <translation>
            <numerusform>%n Datei wurde seit der Indizierung geändert</numerusform>
            <numerusform>%n Dateien wurden seit der Indizierung geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed in a way that “sync” never notices</source>
        <translation>
            <numerusform>%n Datei wurde so geändert, dass „sync“ es nie bemerkt</numerusform>
            <numerusform>%n Dateien wurden so geändert, dass „sync“ es nie bemerkt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed file(s) no longer exist</source>
        <translation>
            <numerusform>%n indizierte Datei existiert nicht mehr</numerusform>
            <numerusform>%n indizierte Dateien existieren nicht mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be read</source>
        <translation>
            <numerusform>%n Quelldatei ist unlesbar</numerusform>
            <numerusform>%n Quelldateien sind unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed path(s) lead outside the project</source>
        <translation>
            <numerusform>%n indizierter Pfad führt aus dem Projekt hinaus</numerusform>
            <numerusform>%n indizierte Pfade führen aus dem Projekt hinaus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused, and have no symbols</source>
        <translation>
            <numerusform>%n Datei wurde abgelehnt und hat keine Symbole</numerusform>
            <numerusform>%n Dateien wurden abgelehnt und haben keine Symbole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were indexed with errors</source>
        <translation>
            <numerusform>%n Datei wurde mit Fehlern indiziert</numerusform>
            <numerusform>%n Dateien wurden mit Fehlern indiziert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) are not indexed</source>
        <translation>
            <numerusform>%n Quelldatei ist nicht indiziert</numerusform>
            <numerusform>%n Quelldateien sind nicht indiziert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have lost their symbols since the last checkpoint</source>
        <translation>
            <numerusform>%n Datei hat seit dem letzten Prüfpunkt ihre Symbole verloren</numerusform>
            <numerusform>%n Dateien haben seit dem letzten Prüfpunkt ihre Symbole verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have no source tree</source>
        <translation>
            <numerusform>%n Index hat keinen Quellbaum</numerusform>
            <numerusform>%n Indizes haben keinen Quellbaum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index run(s) have not finished</source>
        <translation>
            <numerusform>%n Indexlauf ist nicht abgeschlossen</numerusform>
            <numerusform>%n Indexläufe sind nicht abgeschlossen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) wait to be resolved</source>
        <translation>
            <numerusform>%n Referenz wartet auf Auflösung</numerusform>
            <numerusform>%n Referenzen warten auf Auflösung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) name a symbol that does not exist</source>
        <translation>
            <numerusform>%n Zeile nennt ein nicht vorhandenes Symbol</numerusform>
            <numerusform>%n Zeilen nennen ein nicht vorhandenes Symbol</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another number of symbols than was recorded</source>
        <translation>
            <numerusform>%n Datei hat eine andere Anzahl Symbole als vermerkt</numerusform>
            <numerusform>%n Dateien haben eine andere Anzahl Symbole als vermerkt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbol row(s) belong to no indexed file</source>
        <translation>
            <numerusform>%n Symbolzeile gehört zu keiner indizierten Datei</numerusform>
            <numerusform>%n Symbolzeilen gehören zu keiner indizierten Datei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the symbols</source>
        <translation>
            <numerusform>%n Suchindex passt nicht zu den Symbolen</numerusform>
            <numerusform>%n Suchindizes passen nicht zu den Symbolen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) are not being kept up to date</source>
        <translation>
            <numerusform>%n Suchindex wird nicht aktuell gehalten</numerusform>
            <numerusform>%n Suchindizes werden nicht aktuell gehalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) were left by a program that died</source>
        <translation>
            <numerusform>%n Sperrdatei stammt von einem abgestürzten Programm</numerusform>
            <numerusform>%n Sperrdateien stammen von einem abgestürzten Programm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be judged</source>
        <translation>
            <numerusform>%n Sperrdatei lässt sich nicht beurteilen</numerusform>
            <numerusform>%n Sperrdateien lassen sich nicht beurteilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have no recorded failure</source>
        <translation>
            <numerusform>%n Datei hat keinen vermerkten Fehler</numerusform>
            <numerusform>%n Dateien haben keinen vermerkten Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) failed</source>
        <translation>
            <numerusform>%n Datei ist fehlerhaft</numerusform>
            <numerusform>%n Dateien sind fehlerhaft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) can be read only in part</source>
        <translation>
            <numerusform>%n Index ist nur teilweise lesbar</numerusform>
            <numerusform>%n Indizes sind nur teilweise lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error</source>
        <translation>
            <numerusform>%n Datei hat einen Parse-Fehler</numerusform>
            <numerusform>%n Dateien haben einen Parse-Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extraction(s) were refused</source>
        <translation>
            <numerusform>%n Extraktion wurde abgelehnt</numerusform>
            <numerusform>%n Extraktionen wurden abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error and a refusal that disagree</source>
        <translation>
            <numerusform>Bei %n Datei widersprechen sich Parse-Fehler und Ablehnung</numerusform>
            <numerusform>Bei %n Dateien widersprechen sich Parse-Fehler und Ablehnung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another time than was indexed</source>
        <translation>
            <numerusform>%n Datei hat einen anderen Zeitstempel als bei der Indizierung</numerusform>
            <numerusform>%n Dateien haben einen anderen Zeitstempel als bei der Indizierung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be looked at</source>
        <translation>
            <numerusform>%n Quelldatei lässt sich nicht einsehen</numerusform>
            <numerusform>%n Quelldateien lassen sich nicht einsehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) failed</source>
        <translation>
            <numerusform>%n Generation ist fehlgeschlagen</numerusform>
            <numerusform>%n Generationen sind fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are empty or zeroed</source>
        <translation>
            <numerusform>%n Bestandsdatei ist leer oder genullt</numerusform>
            <numerusform>%n Bestandsdateien sind leer oder genullt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) break off</source>
        <translation>
            <numerusform>%n Bestandsdatei bricht ab</numerusform>
            <numerusform>%n Bestandsdateien brechen ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the last brace</source>
        <translation>
            <numerusform>%n Bestandsdatei fehlt die letzte Klammer</numerusform>
            <numerusform>%n Bestandsdateien fehlt die letzte Klammer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are damaged in the middle</source>
        <translation>
            <numerusform>%n Bestandsdatei ist in der Mitte beschädigt</numerusform>
            <numerusform>%n Bestandsdateien sind in der Mitte beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) go on after the end of the store</source>
        <translation>
            <numerusform>%n Bestandsdatei geht nach dem Ende des Bestands weiter</numerusform>
            <numerusform>%n Bestandsdateien gehen nach dem Ende des Bestands weiter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) are not UTF-8</source>
        <translation>
            <numerusform>%n Stelle ist kein UTF-8</numerusform>
            <numerusform>%n Stellen sind kein UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) start with a byte-order mark</source>
        <translation>
            <numerusform>%n Bestandsdatei beginnt mit einer Byte-Order-Mark</numerusform>
            <numerusform>%n Bestandsdateien beginnen mit einer Byte-Order-Mark</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the lists of documents and chunks</source>
        <translation>
            <numerusform>%n Bestandsdatei fehlen die Listen der Dokumente und Chunks</numerusform>
            <numerusform>%n Bestandsdateien fehlen die Listen der Dokumente und Chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n limit(s) of the store are exceeded</source>
        <translation>
            <numerusform>%n Grenze des Bestands ist überschritten</numerusform>
            <numerusform>%n Grenzen des Bestands sind überschritten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are close to the size limit</source>
        <translation>
            <numerusform>%n Bestandsdatei ist nahe an der Größengrenze</numerusform>
            <numerusform>%n Bestandsdateien sind nahe an der Größengrenze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are missing</source>
        <translation>
            <numerusform>%n Bestandsdatei fehlt</numerusform>
            <numerusform>%n Bestandsdateien fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) have the legacy shape</source>
        <translation>
            <numerusform>%n Bestandsdatei hat das alte Format</numerusform>
            <numerusform>%n Bestandsdateien haben das alte Format</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s) hide another of the same name</source>
        <translation>
            <numerusform>%n Element verdeckt ein gleichnamiges</numerusform>
            <numerusform>%n Elemente verdecken ein gleichnamiges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of documents are hidden by a legacy list</source>
        <translation>
            <numerusform>%n Dokumentliste wird von einer Liste im alten Format verdeckt</numerusform>
            <numerusform>%n Dokumentlisten werden von einer Liste im alten Format verdeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next save drops %n unknown member(s)</source>
        <translation>
            <numerusform>Das nächste Speichern verwirft %n unbekanntes Element</numerusform>
            <numerusform>Das nächste Speichern verwirft %n unbekannte Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) may be nested too deep to be saved</source>
        <translation>
            <numerusform>%n Wert ist zum Speichern womöglich zu tief verschachtelt</numerusform>
            <numerusform>%n Werte sind zum Speichern womöglich zu tief verschachtelt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) lack an id or a text</source>
        <translation>
            <numerusform>%n Datensatz fehlt eine ID oder ein Text</numerusform>
            <numerusform>%n Datensätzen fehlt eine ID oder ein Text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are exact copies of another</source>
        <translation>
            <numerusform>%n Datensatz ist eine exakte Kopie eines anderen</numerusform>
            <numerusform>%n Datensätze sind exakte Kopien eines anderen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) share an id with another</source>
        <translation>
            <numerusform>%n Datensatz hat dieselbe ID wie ein anderer</numerusform>
            <numerusform>%n Datensätze haben dieselbe ID wie ein anderer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) of documents have the wrong type</source>
        <translation>
            <numerusform>%n Dokumentfeld hat den falschen Typ</numerusform>
            <numerusform>%n Dokumentfelder haben den falschen Typ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have a URL of null</source>
        <translation>
            <numerusform>%n Dokument hat null als URL</numerusform>
            <numerusform>%n Dokumente haben null als URL</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no text</source>
        <translation>
            <numerusform>%n Dokument hat keinen Text</numerusform>
            <numerusform>%n Dokumente haben keinen Text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) have changed since indexing</source>
        <translation>
            <numerusform>%n Quelldatei wurde seit der Indizierung geändert</numerusform>
            <numerusform>%n Quelldateien wurden seit der Indizierung geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have a bad or repeated index</source>
        <translation>
            <numerusform>%n Chunk hat einen ungültigen oder doppelten Index</numerusform>
            <numerusform>%n Chunks haben einen ungültigen oder doppelten Index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) belong to no document</source>
        <translation>
            <numerusform>%n Chunk gehört zu keinem Dokument</numerusform>
            <numerusform>%n Chunks gehören zu keinem Dokument</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are invalid</source>
        <translation>
            <numerusform>%n Embedding ist ungültig</numerusform>
            <numerusform>%n Embeddings sind ungültig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have an embedding of another size than the rest</source>
        <translation>
            <numerusform>%n Chunk hat ein Embedding anderer Größe als die übrigen</numerusform>
            <numerusform>%n Chunks haben ein Embedding anderer Größe als die übrigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are all zeros</source>
        <translation>
            <numerusform>%n Embedding besteht nur aus Nullen</numerusform>
            <numerusform>%n Embeddings bestehen nur aus Nullen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) were left by a program that died</source>
        <translation>
            <numerusform>%n Sperre stammt von einem abgestürzten Programm</numerusform>
            <numerusform>%n Sperren stammen von einem abgestürzten Programm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) are wedged, which blocks the store for good</source>
        <translation>
            <numerusform>%n Sperre ist verklemmt, was den Bestand dauerhaft blockiert</numerusform>
            <numerusform>%n Sperren sind verklemmt, was den Bestand dauerhaft blockiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) cannot be examined</source>
        <translation>
            <numerusform>%n Sperre lässt sich nicht untersuchen</numerusform>
            <numerusform>%n Sperren lassen sich nicht untersuchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished update(s) were never published</source>
        <translation>
            <numerusform>%n fertige Aktualisierung wurde nie veröffentlicht</numerusform>
            <numerusform>%n fertige Aktualisierungen wurden nie veröffentlicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) cannot be read</source>
        <translation>
            <numerusform>%n temporäre Datei ist unlesbar</numerusform>
            <numerusform>%n temporäre Dateien sind unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backup(s) could replace the store</source>
        <translation>
            <numerusform>%n Sicherung könnte den Bestand ersetzen</numerusform>
            <numerusform>%n Sicherungen könnten den Bestand ersetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are whole</source>
        <translation>
            <numerusform>%n Dokument ist intakt</numerusform>
            <numerusform>%n Dokumente sind intakt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are damaged</source>
        <translation>
            <numerusform>%n Dokument ist beschädigt</numerusform>
            <numerusform>%n Dokumente sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) fail SQLite&apos;s integrity check</source>
        <translation>
            <numerusform>%n Datenbank besteht die Integritätsprüfung von SQLite nicht</numerusform>
            <numerusform>%n Datenbanken bestehen die Integritätsprüfung von SQLite nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n log(s) were never written into the database</source>
        <translation>
            <numerusform>%n Protokoll wurde nie in die Datenbank geschrieben</numerusform>
            <numerusform>%n Protokolle wurden nie in die Datenbank geschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished write(s) must be rolled back</source>
        <translation>
            <numerusform>%n unfertiger Schreibvorgang muss zurückgerollt werden</numerusform>
            <numerusform>%n unfertige Schreibvorgänge müssen zurückgerollt werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) hold much unused space</source>
        <translation>
            <numerusform>%n Datenbank enthält viel ungenutzten Platz</numerusform>
            <numerusform>%n Datenbanken enthalten viel ungenutzten Platz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) do not parse</source>
        <translation>
            <numerusform>%n Seite ist nicht parsbar</numerusform>
            <numerusform>%n Seiten sind nicht parsbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) could not be checked</source>
        <translation>
            <numerusform>%n Seite konnte nicht geprüft werden</numerusform>
            <numerusform>%n Seiten konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have frontmatter that is not read</source>
        <translation>
            <numerusform>%n Seite hat Frontmatter, das nicht gelesen wird</numerusform>
            <numerusform>%n Seiten haben Frontmatter, das nicht gelesen wird</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no type</source>
        <translation>
            <numerusform>%n Seite hat keinen Typ</numerusform>
            <numerusform>%n Seiten haben keinen Typ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) hold conflict markers</source>
        <translation>
            <numerusform>%n Seite enthält Konfliktmarkierungen</numerusform>
            <numerusform>%n Seiten enthalten Konfliktmarkierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have a second frontmatter block</source>
        <translation>
            <numerusform>%n Seite hat einen zweiten Frontmatter-Block</numerusform>
            <numerusform>%n Seiten haben einen zweiten Frontmatter-Block</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) are not UTF-8</source>
        <translation>
            <numerusform>%n Dateiname ist kein UTF-8</numerusform>
            <numerusform>%n Dateinamen sind kein UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) are unusual, though readable</source>
        <translation>
            <numerusform>%n Feld ist ungewöhnlich, aber lesbar</numerusform>
            <numerusform>%n Felder sind ungewöhnlich, aber lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) lack a time and offset</source>
        <translation>
            <numerusform>%n Datumsangabe fehlen Uhrzeit und Zeitversatz</numerusform>
            <numerusform>%n Datumsangaben fehlen Uhrzeit und Zeitversatz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) share an id with another</source>
        <translation>
            <numerusform>%n Seite hat dieselbe ID wie eine andere</numerusform>
            <numerusform>%n Seiten haben dieselbe ID wie eine andere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have an id that is not their path</source>
        <translation>
            <numerusform>%n Seite hat eine ID, die nicht ihr Pfad ist</numerusform>
            <numerusform>%n Seiten haben eine ID, die nicht ihr Pfad ist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) are the same as another but for letter case</source>
        <translation>
            <numerusform>%n Pfad gleicht einem anderen bis auf die Groß-/Kleinschreibung</numerusform>
            <numerusform>%n Pfade gleichen einem anderen bis auf die Groß-/Kleinschreibung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pk 1.8 cannot read %n page(s)</source>
        <translation>
            <numerusform>pk 1.8 kann %n Seite nicht lesen</numerusform>
            <numerusform>pk 1.8 kann %n Seiten nicht lesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no description</source>
        <translation>
            <numerusform>%n Seite hat keine Beschreibung</numerusform>
            <numerusform>%n Seiten haben keine Beschreibung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead nowhere</source>
        <translation>
            <numerusform>%n Link führt ins Leere</numerusform>
            <numerusform>%n Links führen ins Leere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>%n Datei oder Ordner konnte nicht gelesen werden</numerusform>
            <numerusform>%n Dateien oder Ordner konnten nicht gelesen werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbolic link(s) were not followed</source>
        <translation>
            <numerusform>%n symbolische Verknüpfung wurde nicht verfolgt</numerusform>
            <numerusform>%n symbolische Verknüpfungen wurden nicht verfolgt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are missing, empty or cut</source>
        <translation>
            <numerusform>%n Indexdatei fehlt, ist leer oder abgeschnitten</numerusform>
            <numerusform>%n Indexdateien fehlen, sind leer oder abgeschnitten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index leaves out %n page(s)</source>
        <translation>
            <numerusform>Im Index fehlt %n Seite</numerusform>
            <numerusform>Im Index fehlen %n Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index lists %n page(s) that do not exist</source>
        <translation>
            <numerusform>Der Index nennt %n nicht vorhandene Seite</numerusform>
            <numerusform>Der Index nennt %n nicht vorhandene Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n repeated line(s)</source>
        <translation>
            <numerusform>Der Index hat %n wiederholte Zeile</numerusform>
            <numerusform>Der Index hat %n wiederholte Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n outdated line(s)</source>
        <translation>
            <numerusform>Der Index hat %n veraltete Zeile</numerusform>
            <numerusform>Der Index hat %n veraltete Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are not laid out as pk writes</source>
        <translation>
            <numerusform>%n Indexdatei ist anders aufgebaut als bei pk</numerusform>
            <numerusform>%n Indexdateien sind anders aufgebaut als bei pk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n line(s) that pk did not write</source>
        <translation>
            <numerusform>Der Index hat %n Zeile, die nicht von pk stammt</numerusform>
            <numerusform>Der Index hat %n Zeilen, die nicht von pk stammen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are part of another bundle</source>
        <translation>
            <numerusform>%n Indexdatei gehört zu einem anderen Bundle</numerusform>
            <numerusform>%n Indexdateien gehören zu einem anderen Bundle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log has %n damaged line(s)</source>
        <translation>
            <numerusform>Das Protokoll hat %n beschädigte Zeile</numerusform>
            <numerusform>Das Protokoll hat %n beschädigte Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) were left behind</source>
        <translation>
            <numerusform>%n temporäre Datei blieb zurück</numerusform>
            <numerusform>%n temporäre Dateien blieben zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be used</source>
        <translation>
            <numerusform>%n Sperrdatei ist nicht verwendbar</numerusform>
            <numerusform>%n Sperrdateien sind nicht verwendbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prompt snapshot(s) cannot be loaded</source>
        <translation>
            <numerusform>%n Prompt-Snapshot lässt sich nicht laden</numerusform>
            <numerusform>%n Prompt-Snapshots lassen sich nicht laden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snapshot file(s) are damaged</source>
        <translation>
            <numerusform>%n Snapshot-Datei ist beschädigt</numerusform>
            <numerusform>%n Snapshot-Dateien sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents do not see the current state of %n page(s)</source>
        <translation>
            <numerusform>Agenten sehen den aktuellen Stand von %n Seite nicht</numerusform>
            <numerusform>Agenten sehen den aktuellen Stand von %n Seiten nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old snapshot(s) are no longer used</source>
        <translation>
            <numerusform>%n alter Snapshot wird nicht mehr verwendet</numerusform>
            <numerusform>%n alte Snapshots werden nicht mehr verwendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) parse</source>
        <translation>
            <numerusform>%n Seite ist parsbar</numerusform>
            <numerusform>%n Seiten sind parsbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) fail</source>
        <translation>
            <numerusform>%n Seite ist fehlerhaft</numerusform>
            <numerusform>%n Seiten sind fehlerhaft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) were interrupted</source>
        <translation>
            <numerusform>%n Reparatur wurde unterbrochen</numerusform>
            <numerusform>%n Reparaturen wurden unterbrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) are running right now</source>
        <translation>
            <numerusform>%n Reparatur läuft gerade</numerusform>
            <numerusform>%n Reparaturen laufen gerade</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair record(s) cannot be read</source>
        <translation>
            <numerusform>%n Reparaturaufzeichnung ist unlesbar</numerusform>
            <numerusform>%n Reparaturaufzeichnungen sind unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have vanished since the last checkpoint</source>
        <translation>
            <numerusform>%n Eintrag ist seit dem letzten Prüfpunkt verschwunden</numerusform>
            <numerusform>%n Einträge sind seit dem letzten Prüfpunkt verschwunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of checkpoints cannot be read</source>
        <translation>
            <numerusform>%n Prüfpunktdatei ist unlesbar</numerusform>
            <numerusform>%n Prüfpunktdateien sind unlesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n exact copy(ies) of a record</source>
        <translation>
            <numerusform>%n exakte Kopie eines Datensatzes entfernen</numerusform>
            <numerusform>%n exakte Kopien eines Datensatzes entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n record(s) without an id or a text</source>
        <translation>
            <numerusform>%n Datensatz ohne ID oder Text beiseitelegen</numerusform>
            <numerusform>%n Datensätze ohne ID oder Text beiseitelegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n URL(s) of null</source>
        <translation>
            <numerusform>%n URL mit dem Wert null entfernen</numerusform>
            <numerusform>%n URLs mit dem Wert null entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n field(s) a neutral value</source>
        <translation>
            <numerusform>%n Feld einen neutralen Wert geben</numerusform>
            <numerusform>%n Feldern einen neutralen Wert geben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) an id of their own</source>
        <translation>
            <numerusform>%n Datensatz eine eigene ID geben</numerusform>
            <numerusform>%n Datensätzen eine eigene ID geben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n invalid embedding(s)</source>
        <translation>
            <numerusform>%n ungültiges Embedding leeren</numerusform>
            <numerusform>%n ungültige Embeddings leeren</numerusform>
        </translation>
    </message>
    <message>
        <source>“*” starts an alias, and nothing has that name</source>
        <translation>„*“ leitet einen Alias ein, und nichts trägt diesen Namen</translation>
    </message>
    <message>
        <source>found a second document</source>
        <translation>es folgt ein zweites Dokument</translation>
    </message>
    <message>
        <source>did not find expected key</source>
        <translation>der erwartete Schlüssel fehlt</translation>
    </message>
    <message>
        <source>could not find expected &apos;:&apos;</source>
        <translation>das erwartete „:“ fehlt</translation>
    </message>
    <message>
        <source>did not find expected node content</source>
        <translation>der erwartete Wert fehlt</translation>
    </message>
    <message>
        <source>did not find expected &apos;-&apos; indicator</source>
        <translation>das erwartete „-“ fehlt</translation>
    </message>
    <message>
        <source>did not find expected &apos;,&apos; or &apos;]&apos;</source>
        <translation>das erwartete „,“ oder „]“ fehlt</translation>
    </message>
    <message>
        <source>did not find expected &apos;,&apos; or &apos;}&apos;</source>
        <translation>das erwartete „,“ oder „}“ fehlt</translation>
    </message>
    <message>
        <source>did not find expected &lt;document start&gt;</source>
        <translation>der erwartete Dokumentanfang fehlt</translation>
    </message>
    <message>
        <source>did not find expected comment or line break</source>
        <translation>hier muss ein Kommentar oder das Zeilenende folgen</translation>
    </message>
    <message>
        <source>did not find expected alphabetic or numeric character</source>
        <translation>hier muss ein Buchstabe oder eine Ziffer folgen</translation>
    </message>
    <message>
        <source>did not find expected whitespace or line break</source>
        <translation>hier muss Leerraum oder das Zeilenende folgen</translation>
    </message>
    <message>
        <source>did not find expected hexdecimal number</source>
        <translation>die erwartete Hexadezimalzahl fehlt</translation>
    </message>
    <message>
        <source>found character that cannot start any token</source>
        <translation>mit diesem Zeichen kann kein Wert beginnen</translation>
    </message>
    <message>
        <source>found unknown escape character</source>
        <translation>dieses Escape-Zeichen ist unbekannt</translation>
    </message>
    <message>
        <source>found invalid Unicode character escape code</source>
        <translation>dieser Unicode-Escape-Code ist ungültig</translation>
    </message>
    <message>
        <source>found undefined tag handle</source>
        <translation>dieses Tag-Kürzel ist nicht definiert</translation>
    </message>
    <message>
        <source>found a tab character that violates indentation</source>
        <translation>ein Tabulator verletzt die Einrückung</translation>
    </message>
    <message>
        <source>found a tab character where an indentation space is expected</source>
        <translation>ein Tabulator steht, wo ein Leerzeichen einrücken muss</translation>
    </message>
    <message>
        <source>mapping values are not allowed in this context</source>
        <translation>hier darf kein Wert mit „:“ zugeordnet werden</translation>
    </message>
    <message>
        <source>mapping keys are not allowed in this context</source>
        <translation>hier darf kein Schlüssel stehen</translation>
    </message>
    <message>
        <source>block sequence entries are not allowed in this context</source>
        <translation>hier darf kein Listeneintrag stehen</translation>
    </message>
    <message>
        <source>control characters are not allowed</source>
        <translation>Steuerzeichen sind nicht erlaubt</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are only in generations that agentmemory does not load</source>
        <translation>
            <numerusform>%n Vektor liegt nur in einer Generation, die agentmemory nicht lädt</numerusform>
            <numerusform>%n Vektoren liegen nur in Generationen, die agentmemory nicht lädt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in buckets that agentmemory does not load</source>
        <translation>
            <numerusform>%n Vektor liegt in einem Bucket, den agentmemory nicht lädt</numerusform>
            <numerusform>%n Vektoren liegen in Buckets, die agentmemory nicht lädt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of side data outweigh the memories</source>
        <translation>
            <numerusform>%n Art von Nebendaten überwiegt die Erinnerungen</numerusform>
            <numerusform>%n Arten von Nebendaten überwiegen die Erinnerungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) exist only in the search index</source>
        <translation>
            <numerusform>%n Text existiert nur im Suchindex</numerusform>
            <numerusform>%n Texte existieren nur im Suchindex</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) were replaced under a running program</source>
        <translation>
            <numerusform>%n Datenbank wurde unter einem laufenden Programm ersetzt</numerusform>
            <numerusform>%n Datenbanken wurden unter einem laufenden Programm ersetzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a schema that Bindery does not know</source>
        <translation>
            <numerusform>%n Index hat ein Schema, das Bindery nicht kennt</numerusform>
            <numerusform>%n Indizes haben ein Schema, das Bindery nicht kennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lookup index(es) are missing</source>
        <translation>
            <numerusform>%n Nachschlageindex fehlt</numerusform>
            <numerusform>%n Nachschlageindizes fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) lie in a folder that cannot be written to</source>
        <translation>
            <numerusform>%n Bestand liegt in einem nicht beschreibbaren Ordner</numerusform>
            <numerusform>%n Bestände liegen in einem nicht beschreibbaren Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sync tool left %n conflicting copy(s)</source>
        <translation>
            <numerusform>Ein Synchronisierungsprogramm hat %n Konfliktkopie hinterlassen</numerusform>
            <numerusform>Ein Synchronisierungsprogramm hat %n Konfliktkopien hinterlassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) are templates</source>
        <translation>
            <numerusform>%n Seite ist eine Vorlage</numerusform>
            <numerusform>%n Seiten sind Vorlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store cannot be read</source>
        <translation>
            <numerusform>%n Teil des Bestands ist nicht lesbar</numerusform>
            <numerusform>%n Teile des Bestands sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) hold many deleted vectors</source>
        <translation>
            <numerusform>%n Vektorordner enthält viele gelöschte Vektoren</numerusform>
            <numerusform>%n Vektorordner enthalten viele gelöschte Vektoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) belong to no collection</source>
        <translation>
            <numerusform>%n Zeile gehört zu keiner Sammlung</numerusform>
            <numerusform>%n Zeilen gehören zu keiner Sammlung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %n deleted record(s) is still stored</source>
        <translation>
            <numerusform>Der Text von %n gelöschten Datensatz ist noch gespeichert</numerusform>
            <numerusform>Der Text von %n gelöschten Datensätzen ist noch gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are surplus copies</source>
        <translation>
            <numerusform>%n Datensatz ist eine überzählige Kopie</numerusform>
            <numerusform>%n Datensätze sind überzählige Kopien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are blank</source>
        <translation>
            <numerusform>%n Text ist leer</numerusform>
            <numerusform>%n Texte sind leer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are all zeros</source>
        <translation>
            <numerusform>%n Vektor besteht nur aus Nullen</numerusform>
            <numerusform>%n Vektoren bestehen nur aus Nullen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) share their vector with a different text</source>
        <translation>
            <numerusform>%n Text teilt seinen Vektor mit einem anderen Text</numerusform>
            <numerusform>%n Texte teilen ihren Vektor mit einem anderen Text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have another length than the rest</source>
        <translation>
            <numerusform>%n Vektor hat eine andere Länge als die übrigen</numerusform>
            <numerusform>%n Vektoren haben eine andere Länge als die übrigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) hold NaN or infinity</source>
        <translation>
            <numerusform>%n Vektor enthält NaN oder Unendlich</numerusform>
            <numerusform>%n Vektoren enthalten NaN oder Unendlich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are cut off from the search graph</source>
        <translation>
            <numerusform>%n Datensatz ist vom Suchgraphen abgeschnitten</numerusform>
            <numerusform>%n Datensätze sind vom Suchgraphen abgeschnitten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are not found by their own vector</source>
        <translation>
            <numerusform>%n Datensatz wird mit seinem eigenen Vektor nicht gefunden</numerusform>
            <numerusform>%n Datensätze werden mit ihrem eigenen Vektor nicht gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) belong to no version</source>
        <translation>
            <numerusform>%n Datei gehört zu keiner Version</numerusform>
            <numerusform>%n Dateien gehören zu keiner Version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old version(s) take space</source>
        <translation>
            <numerusform>%n alte Version belegt Platz</numerusform>
            <numerusform>%n alte Versionen belegen Platz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) cannot be opened, because their newest manifest is damaged</source>
        <translation>
            <numerusform>%n Tabelle lässt sich nicht öffnen, weil ihr neuestes Manifest beschädigt ist</numerusform>
            <numerusform>%n Tabellen lassen sich nicht öffnen, weil ihr neuestes Manifest beschädigt ist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old manifest(s) are damaged</source>
        <translation>
            <numerusform>%n altes Manifest ist beschädigt</numerusform>
            <numerusform>%n alte Manifeste sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost their newest version</source>
        <translation>
            <numerusform>%n Tabelle hat ihre neueste Version verloren</numerusform>
            <numerusform>%n Tabellen haben ihre neueste Version verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost all their manifests</source>
        <translation>
            <numerusform>%n Tabelle hat alle ihre Manifeste verloren</numerusform>
            <numerusform>%n Tabellen haben alle ihre Manifeste verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) name their manifests in two ways</source>
        <translation>
            <numerusform>%n Tabelle benennt ihre Manifeste auf zwei Arten</numerusform>
            <numerusform>%n Tabellen benennen ihre Manifeste auf zwei Arten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) were never fully created</source>
        <translation>
            <numerusform>%n Tabelle wurde nie fertig angelegt</numerusform>
            <numerusform>%n Tabellen wurden nie fertig angelegt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n Datendatei fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Datendateien fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n Löschdatei fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Löschdateien fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are missing or damaged</source>
        <translation>
            <numerusform>%n Index fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Indizes fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) lead to no version</source>
        <translation>
            <numerusform>%n Markierung führt zu keiner Version</numerusform>
            <numerusform>%n Markierungen führen zu keiner Version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) are only read, and never changed</source>
        <translation>
            <numerusform>%n Tabelle wird nur gelesen und nie geändert</numerusform>
            <numerusform>%n Tabellen werden nur gelesen und nie geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could not be checked</source>
        <translation>
            <numerusform>%n Spalte konnte nicht geprüft werden</numerusform>
            <numerusform>%n Spalten konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) could not be fully checked</source>
        <translation>
            <numerusform>%n Tabelle konnte nicht vollständig geprüft werden</numerusform>
            <numerusform>%n Tabellen konnten nicht vollständig geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be read</source>
        <translation>
            <numerusform>%n Datensatz ist nicht lesbar</numerusform>
            <numerusform>%n Datensätze sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of vectors are missing or damaged</source>
        <translation>
            <numerusform>%n Vektordatei fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Vektordateien fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of documents are missing or damaged</source>
        <translation>
            <numerusform>%n Dokumentdatei fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Dokumentdateien fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) belong to no document</source>
        <translation>
            <numerusform>%n Vektor gehört zu keinem Dokument</numerusform>
            <numerusform>%n Vektoren gehören zu keinem Dokument</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) are missing from the map of vectors</source>
        <translation>
            <numerusform>%n Nummer fehlt in der Zuordnung der Vektoren</numerusform>
            <numerusform>%n Nummern fehlen in der Zuordnung der Vektoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are missing, so searches return wrong documents</source>
        <translation>
            <numerusform>%n Vektor fehlt, daher liefern Suchen falsche Dokumente</numerusform>
            <numerusform>%n Vektoren fehlen, daher liefern Suchen falsche Dokumente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are not numbered as the documents are</source>
        <translation>
            <numerusform>%n Vektor ist anders nummeriert als die Dokumente</numerusform>
            <numerusform>%n Vektoren sind anders nummeriert als die Dokumente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their text</source>
        <translation>
            <numerusform>%n Datensatz hat seinen Text verloren</numerusform>
            <numerusform>%n Datensätze haben ihren Text verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no vector</source>
        <translation>
            <numerusform>%n Dokument hat keinen Vektor</numerusform>
            <numerusform>%n Dokumente haben keinen Vektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have several vectors</source>
        <translation>
            <numerusform>%n Dokument hat mehrere Vektoren</numerusform>
            <numerusform>%n Dokumente haben mehrere Vektoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) have the vector that another text had</source>
        <translation>
            <numerusform>%n Text hat den Vektor, den ein anderer Text hatte</numerusform>
            <numerusform>%n Texte haben den Vektor, den ein anderer Text hatte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loading the store would run %n unexpected piece(s) of code</source>
        <translation>
            <numerusform>Das Laden des Bestands würde %n unerwartetes Stück Code ausführen</numerusform>
            <numerusform>Das Laden des Bestands würde %n unerwartete Stücke Code ausführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) could not be checked</source>
        <translation>
            <numerusform>%n Vektor konnte nicht geprüft werden</numerusform>
            <numerusform>%n Vektoren konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of indexes are missing or damaged</source>
        <translation>
            <numerusform>%n Liste der Indizes fehlt oder ist beschädigt</numerusform>
            <numerusform>%n Listen der Indizes fehlen oder sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n graph file(s) are damaged</source>
        <translation>
            <numerusform>%n Graphdatei ist beschädigt</numerusform>
            <numerusform>%n Graphdateien sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no vector</source>
        <translation>
            <numerusform>%n Knoten hat keinen Vektor</numerusform>
            <numerusform>%n Knoten haben keinen Vektor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have other dimensions than the rest</source>
        <translation>
            <numerusform>%n Vektor hat andere Dimensionen als die übrigen</numerusform>
            <numerusform>%n Vektoren haben andere Dimensionen als die übrigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in no index</source>
        <translation>
            <numerusform>%n Vektor steht in keinem Index</numerusform>
            <numerusform>%n Vektoren stehen in keinem Index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) repeat another</source>
        <translation>
            <numerusform>%n Index wiederholt einen anderen</numerusform>
            <numerusform>%n Indizes wiederholen einen anderen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are in no index</source>
        <translation>
            <numerusform>%n Knoten steht in keinem Index</numerusform>
            <numerusform>%n Knoten stehen in keinem Index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) wait to be embedded again</source>
        <translation>
            <numerusform>%n Knoten wartet darauf, neu eingebettet zu werden</numerusform>
            <numerusform>%n Knoten warten darauf, neu eingebettet zu werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that has changed</source>
        <translation>
            <numerusform>%n Knoten stammt aus einer geänderten Datei</numerusform>
            <numerusform>%n Knoten stammen aus einer geänderten Datei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that is gone</source>
        <translation>
            <numerusform>%n Knoten stammt aus einer Datei, die fehlt</numerusform>
            <numerusform>%n Knoten stammen aus einer Datei, die fehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) share the folder</source>
        <translation>
            <numerusform>%n Index nutzt den Ordner</numerusform>
            <numerusform>%n Indizes teilen sich den Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store could not be checked</source>
        <translation>
            <numerusform>%n Teil des Bestands konnte nicht geprüft werden</numerusform>
            <numerusform>%n Teile des Bestands konnten nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole</source>
        <translation>
            <numerusform>%n Knoten ist vollständig</numerusform>
            <numerusform>%n Knoten sind vollständig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are damaged</source>
        <translation>
            <numerusform>%n Knoten ist beschädigt</numerusform>
            <numerusform>%n Knoten sind beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) on the site were not checked</source>
        <translation>
            <numerusform>%n Adresse auf der Website wurde nicht geprüft</numerusform>
            <numerusform>%n Adressen auf der Website wurden nicht geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have the same text as another</source>
        <translation>
            <numerusform>%n Seite hat denselben Text wie eine andere</numerusform>
            <numerusform>%n Seiten haben denselben Text wie eine andere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have nearly the same text as another</source>
        <translation>
            <numerusform>%n Seite hat fast denselben Text wie eine andere</numerusform>
            <numerusform>%n Seiten haben fast denselben Text wie eine andere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) are not used</source>
        <translation>
            <numerusform>%n Anhang wird nicht benutzt</numerusform>
            <numerusform>%n Anhänge werden nicht benutzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The agent does not load the last %n line(s) of the index</source>
        <translation>
            <numerusform>Der Agent lädt die letzte Zeile (%n) des Index nicht</numerusform>
            <numerusform>Der Agent lädt die letzten %n Zeilen des Index nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>an agent&apos;s memory folder</source>
        <translation>Gedächtnisordnern von Agenten</translation>
    </message>
    <message>
        <source>a site generator</source>
        <translation>Website-Generatoren</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have been emptied or cut short</source>
        <translation>
            <numerusform>%n Seite wurde geleert oder abgeschnitten</numerusform>
            <numerusform>%n Seiten wurden geleert oder abgeschnitten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n git repository(s) cannot be read</source>
        <translation>
            <numerusform>%n Git-Repository kann nicht gelesen werden</numerusform>
            <numerusform>%n Git-Repositorys können nicht gelesen werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no link that leads to them</source>
        <translation>
            <numerusform>Zu %n Seite führt kein Link</numerusform>
            <numerusform>Zu %n Seiten führt kein Link</numerusform>
        </translation>
    </message>
</context>
</TS>
