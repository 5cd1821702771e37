package hsr.benchmarks.run;

import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.checking.Catalogue;
import hsr.io.Sha256;
import hsr.model.Algorithm;
import hsr.programs.worker.WorkerCommand;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that go into a study's cells. Each is read once. */
final class Ingredients {
    private final Study study;
    private final Catalogue catalogue;
    private final Map<Path, String> hashes = new HashMap<>();

    Ingredients(Study study, Catalogue catalogue) {
        this.study = study;
        this.catalogue = catalogue;
    }

    /** A worker's files; or a plug-in's own jar, and those that hold no algorithm, which may be its libraries. */
    List<FileHash> codeOf(Cell cell) {
        Optional<WorkerCommand> worker = study.workerOf(cell);
        if (worker.isPresent()) {
            return worker.get()
                    .files()
                    .filter(Files::isRegularFile)
                    .map(file -> hash(FileHash.Role.WORKER, file))
                    .toList();
        }
        Algorithm own = catalogue.find(cell.algorithm()).algorithm();
        boolean isPluggedIn = study.plugins().stream().anyMatch(plugin -> holds(plugin, own));
        return study.plugins().stream()
                .filter(plugin -> isPluggedIn
                        && (holds(plugin, own)
                                || catalogue.algorithms().stream().noneMatch(other -> holds(plugin, other))))
                .map(plugin -> hash(FileHash.Role.PLUGIN, plugin))
                .toList();
    }

    private static boolean holds(Path plugin, Algorithm algorithm) {
        CodeSource source = algorithm.getClass().getProtectionDomain().getCodeSource();
        return source != null
                && Path.of(URI.create(source.getLocation().toString())).equals(plugin);
    }

    FileHash hash(FileHash.Role role, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return new FileHash(
                role,
                study.folder().toAbsolutePath().normalize().relativize(whole).toString(),
                hashes.computeIfAbsent(whole, Sha256::of));
    }

    /** Those of an earlier cell's files that are no longer the same. */
    Stream<FileHash> changedSince(Result result) {
        return result.files().stream()
                .filter(file -> !hash(file.role(), study.folder().resolve(file.name()))
                        .sha256()
                        .equals(file.sha256()));
    }
}
