package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.algorithm.reference.Reference;
import hsr.checking.Entrant;
import hsr.checking.fuzz.Examiner;
import hsr.checking.fuzz.Oracle;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.Difference;
import hsr.model.IdImage;
import hsr.model.View;
import hsr.scenes.BuiltIn;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** All algorithms against each other, on scenes that are too large for the reference. */
class AgreementProperties {
    @Property(seed = "1", tries = 72, shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void allAgreeOnCrowdsOfHardScenes(@ForAll Kind kind, @ForAll long seed) {
        Draw draw = new Draw(kind, seed);
        Specimen crowd = Specimen.crowd(draw);
        Oracle oracle = new Oracle(Runs.CATALOGUE);
        assertThat(Runs.exactWithVariants().stream()
                        .flatMap(entrant -> new Examiner(entrant, oracle, 60).examineOnThreads(draw, crowd).stream())
                        .findFirst()
                        .map(lead -> lead.follow().saveIn(Path.of("target/hsr-findings"))))
                .isEmpty();
    }

    @Property
    @Tag("slow")
    void allAgreeOnTheGallery(@ForAll BuiltIn scene) {
        Specimen specimen = Runs.builtIn(scene.label(), 400, 300);
        IdImage first = Runs.run("z-buffer", specimen).image();
        assertThat(first.covered()).isGreaterThan(400 * 300 / 20);
        for (String algorithm : Runs.exactAlgorithms()) {
            assertThat(Difference.between(first, Runs.run(algorithm, specimen).image()))
                    .as(algorithm)
                    .isEmpty();
        }
    }

    /** Tiles, bands and packets end at multiples of 8, so half of the samples are taken beside those. */
    @Property(seed = "1", tries = 54, shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void viewsOfManyTilesMeetTheReferenceAlsoAtTheirSeams(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed).enlarged(33);
        View view = specimen.view();
        IntBinaryOperator reference = Reference.sampler(specimen.scene(), view);
        Dice dice = new Dice(seed);
        List<int[]> samples = Stream.generate(() -> {
                    int column = place(dice, view.columns());
                    int row = place(dice, view.rows());
                    return new int[] {column, row, reference.applyAsInt(column, row)};
                })
                .limit(150)
                .toList();
        for (Entrant entrant : Runs.exactWithVariants()) {
            IdImage image = Runs.run(entrant.label(), specimen).image();
            assertThat(samples).as(entrant.label()).allMatch(at -> image.get(at[0], at[1]) == at[2]);
        }
    }

    private static int place(Dice dice, int count) {
        int side = 8 << dice.whole(0, 4);
        int seam = side * dice.whole(0, count / side + 1) - dice.whole(0, 1);
        return dice.oneIn(2) ? dice.whole(0, count - 1) : Math.max(0, Math.min(count - 1, seam));
    }

    /** Some pixels have more samples than a mask has bits, and their blocks do not divide the image. */
    @Property(seed = "1", tries = 30, shrinking = ShrinkingMode.OFF)
    void samplesAreThoseOfTheLargerImage(@ForAll Kind kind, @ForAll long seed) {
        Specimen specimen = kind.generate(seed);
        int[][] grids = {{4, 8}, {3, 5}, {7, 9}, {35, 1}};
        int[] grid = grids[Math.floorMod(seed, grids.length)];
        Specimen sampled = specimen.with(specimen.view().withSamples(grid[0], grid[1]));
        assertThat(Difference.between(
                        Runs.run("z-buffer", sampled).image(),
                        Runs.run("a-buffer", sampled).image()))
                .isEmpty();
    }
}
