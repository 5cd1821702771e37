package hsr.benchmarks.run;

import hsr.benchmarks.results.Machine;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.harness.NamedScene;
import hsr.io.TemporaryFolder;
import hsr.model.BadInputException;
import hsr.model.Heap;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Makes each scene and view, and starts a Java with each study's flags, so that mistakes show before a run. */
final class Rehearsal {
    private Rehearsal() {}

    /** It takes a while, so it waits its turn. */
    @SuppressWarnings("try") // A turn is held, not used.
    static Forecast of(List<Study> studies, Machine machine, Runnable whileWaiting) {
        Forecast forecast = new Forecast();
        try (TemporaryFolder scratch = new TemporaryFolder("hsr-bench");
                MachineTurn turn = MachineTurn.take(whileWaiting)) {
            scratch.requireRoomFor(0);
            for (Study study : studies) {
                try {
                    rehearse(study, new Forks(machine, study, scratch), forecast);
                } catch (BadInputException e) {
                    scratch.requireRoomFor(0);
                    throw e.in("study " + study.topic().name());
                }
            }
        } catch (IOException e) {
            throw TemporaryFolder.fault(e);
        }
        return forecast;
    }

    private static void rehearse(Study study, Forks forks, Forecast forecast) throws IOException {
        long start = System.nanoTime();
        forks.requireJavaStarts();
        forecast.noteJavaStart((System.nanoTime() - start) / 1e9);
        study.cells().stream()
                .filter(study::isFirstOnItsScene)
                .collect(Collectors.groupingBy(study::sceneOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((scene, cells) -> rehearse(study, scene, cells, forecast));
    }

    private static void rehearse(Study study, String name, List<Cell> cells, Forecast forecast) {
        try {
            long start = System.nanoTime();
            NamedScene scene = NamedScene.load(name, share -> {});
            forecast.noteLoad(cells.get(0), (System.nanoTime() - start) / 1e9);
            cells.forEach(cell -> study.viewsOf(cell, scene));
        } catch (BadInputException | OutOfMemoryError e) {
            // A scene too large for the heap is a result, not a mistake.
            if (e instanceof BadInputException mistake && !Heap.isBehind(e)) {
                throw mistake;
            }
        }
    }
}
