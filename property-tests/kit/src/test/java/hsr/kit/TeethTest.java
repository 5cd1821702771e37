package hsr.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import hsr.checking.scenes.Sketch;
import hsr.io.OutputFolder;
import hsr.io.SceneFiles;
import hsr.kit.scenes.Level;
import hsr.model.Algorithm;
import hsr.model.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the properties as a user's build would, with their default seeds and tries, on renderers with known faults. */
@Tag("slow")
class TeethTest {
    /** Surefire passes over nested classes, so this runs only from here. */
    static class UsersTest implements AlgorithmLaws {
        static Fault fault = Fault.NONE;
        static Level level = Level.TIES_AND_EXTREMES;
        static Path folder = Path.of("target");

        @Override
        public Algorithm algorithm() {
            return new FaultyRenderer(fault);
        }

        @Override
        public Level level() {
            return level;
        }

        @Override
        public Path findingsFolder() {
            return folder;
        }

        @Override
        public double timeoutSeconds() {
            return fault == Fault.HANGS_ON_CYCLES ? 2 : 60;
        }
    }

    @BeforeEach
    void reset(@TempDir Path folder) {
        UsersTest.folder = folder;
        UsersTest.level = Level.TIES_AND_EXTREMES;
    }

    /** The messages of the failures among the properties whose names start so. */
    private static List<String> failuresOf(Fault fault, String prefix) {
        UsersTest.fault = fault;
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(Arrays.stream(AlgorithmLaws.class.getMethods())
                                        .filter(method -> method.isAnnotationPresent(Property.class)
                                                && method.getName().startsWith(prefix))
                                        .map(method -> selectMethod(UsersTest.class, method))
                                        .toList())
                                .configurationParameter("jqwik.database", "")
                                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                .build(),
                        listener);
        assertThat(listener.getSummary().getTestsStartedCount()).isPositive();
        return listener.getSummary().getFailures().stream()
                .map(failure -> failure.getException().getMessage())
                .toList();
    }

    @Test
    void theFixtureWithNoFaultObeysEveryLaw() {
        assertThat(failuresOf(Fault.NONE, "")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void eachFaultIsCaughtAndShrunk(Fault fault) throws IOException {
        assertThat(failuresOf(fault, fault.caughtBy))
                .singleElement()
                .asString()
                .contains(fault + " breaks the law", "repeat:  hsr ");
        try (Stream<Path> listing = Files.list(UsersTest.folder)) {
            List<Path> files = listing.filter(file -> !file.endsWith(OutputFolder.LIST))
                    .sorted()
                    .toList();
            assertThat(files)
                    .extracting(file -> file.toString().replaceAll(".*\\.", ""))
                    .containsExactly("obj", "png", "txt");
            Scene scene = SceneFiles.read(files.get(0));
            assertThat(scene.faceCount()).isBetween(1, 5);
            assertThat(Sketch.of(scene).corners()).allMatch(corner -> corner.length() < 16);
        }
    }

    @Test
    void levelsShowHowFarARendererGets() {
        assertThat(failuresOf(Fault.NO_FILL_RULE, "level"))
                .singleElement()
                .asString()
                .contains("(level 3)", "ties or near ties");
        UsersTest.level = Level.CROSSINGS;
        assertThat(failuresOf(Fault.NO_FILL_RULE, "level")).isEmpty();
    }

    @Test
    void aPlainFaultDoesNotShrinkIntoATie() {
        assertThat(failuresOf(Fault.NO_FILL_RULE_AND_NO_FAR_PLANE, "level2"))
                .singleElement()
                .asString()
                .doesNotContain("ties or near ties");
    }
}
