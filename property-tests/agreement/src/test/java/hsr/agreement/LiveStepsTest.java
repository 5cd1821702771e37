package hsr.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hsr.checking.scenes.Specimen;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerRenderer;
import hsr.model.Renderer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.bytebuddy.implementation.FixedValue;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.MethodCall;
import net.bytebuddy.implementation.StubMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each published step is alive: with the step taken out, some picture changes, or the work of some other step. A step's
 * own counter proves nothing, so none is asked here.
 */
class LiveStepsTest {
    private static final String PICTURE = "picture";

    /** Does nothing, and returns false, zero or null. */
    private static final Implementation NOTHING = StubMethod.INSTANCE;

    private static final Implementation TRUE = FixedValue.value(true);

    private static final List<Specimen> SPECIMENS = List.of(
            Runs.builtIn("soup:faces=150,size=0.7", 48, 32),
            Runs.builtIn("scatter:faces=400,depth=12", 140, 140),
            Runs.builtIn("coplanar", 32, 24),
            Runs.builtIn("spheres:faces=3000,count=1", 32, 24),
            Runs.builtIn("glass", 24, 24)
                    .with(Runs.builtIn("glass", 24, 24).view().withSamples(2, 2)));

    static Stream<Arguments> steps() throws NoSuchMethodException {
        return Stream.of(
                arguments("z-buffer", "hsr.model.tile.DepthTile.isNearer", TRUE, PICTURE),
                arguments("z-buffer", "hsr.model.tile.DepthTile.empty", NOTHING, PICTURE),
                arguments("z-buffer", "hsr.model.tile.DepthTile.winsCloseCall", TRUE, PICTURE),
                arguments("z-buffer:coarse=on", "ZBuffer$Steps.isBehindBlocks", NOTHING, "depthTests"),
                arguments("a-buffer", "Pixels.isWhole", NOTHING, "listBytes"),
                arguments("a-buffer", "Pixels.isBehindEntry", NOTHING, "listBytes"),
                arguments("a-buffer", "Pixels.listEntry", NOTHING, PICTURE),
                arguments("a-buffer", "DepthQueue.heapTheRest", NOTHING, PICTURE),
                arguments("a-buffer", "Resolver.covers", TRUE, PICTURE),
                arguments("a-buffer", "Resolver.isBefore", TRUE, PICTURE),
                arguments("scan-line", "ActiveEdgeList.sortByColumn", NOTHING, PICTURE),
                arguments("scan-line", "Flags.flip", NOTHING, PICTURE),
                arguments("scan-line", "SpanMemory.holds", NOTHING, "depthComparisons"),
                arguments("scan-line", "SurfaceOrder.isNearer", NOTHING, PICTURE),
                arguments("scan-line", "SpanPainter.endOfLead", FixedValue.argument(3), PICTURE),
                arguments("watkins", "ActiveSegments.insert", NOTHING, PICTURE),
                arguments("watkins", "SpanCull.startingInside", NOTHING, PICTURE),
                arguments("watkins", "SpanFinder.hiddenUntil", FixedValue.argument(3), PICTURE),
                arguments("watkins", "DepthSearch.liesBefore", NOTHING, "closeCalls"),
                arguments("watkins", "DepthSearch.searchHalves", FixedValue.argument(3), PICTURE),
                arguments("newell", "OrderTests.zExtentsPart", NOTHING, "xExtent"),
                arguments("newell", "OrderTests.xExtentsPart", NOTHING, "yExtent"),
                arguments("newell", "OrderTests.yExtentsPart", NOTHING, "noOverlap"),
                arguments("newell", "OrderTests.pIsBehindQ", NOTHING, "qInFrontOfP"),
                arguments("newell", "OrderTests.qIsInFrontOfP", NOTHING, "noOverlap"),
                arguments("newell", "OrderTests.outlinesPart", NOTHING, PICTURE),
                arguments("newell", "PrioritySort.nextThatMayBeHidden", NOTHING, PICTURE),
                arguments("newell", "Beads.isClear", NOTHING, PICTURE),
                arguments("bsp", "PlaneChooser$Contest.enter", NOTHING, "splits"),
                arguments("bsp", "TreeBuilder.split", NOTHING, PICTURE),
                arguments("bsp", "BspTree.isEyeAbove", TRUE, PICTURE),
                arguments("weiler-atherton", "Piece.compareDepths", NOTHING, "recursions"),
                arguments(
                        "weiler-atherton", "PieceList.around", MethodCall.invoke(List.class.getMethod("of")), PICTURE),
                arguments("weiler-atherton", "AreaSort.partInFront", NOTHING, PICTURE),
                arguments("warnock", "WindowTests.keepThoseThatTouch", NOTHING, PICTURE),
                arguments("warnock", "WindowTests.dropThoseBehind", NOTHING, "windows"),
                arguments("warnock", "WindowTests.draw", NOTHING, PICTURE),
                arguments("warnock", "Warnock$Steps.divide", NOTHING, PICTURE),
                arguments("ray-cast", "Divider.divide", NOTHING, "triangleTests"),
                arguments("ray-cast", "Divider.cheapestBorder", FixedValue.value(Double.NaN), "boxTests"),
                arguments("ray-cast", "RayCast$Caster.comesBefore", NOTHING, "triangleTests"),
                arguments("ray-cast", "Hits.shortenRayTo", NOTHING, "triangleTests"),
                arguments("ray-cast", "Hits.isBefore", TRUE, PICTURE),
                arguments("meshlet", "Meshlet$Steps.isHidden", NOTHING, "verticesTransformed"),
                arguments("meshlet", "DepthPyramid.isBlockNearer", NOTHING, "depthTests"),
                arguments("meshlet", "KeyTile.settleCloseCall", NOTHING, PICTURE),
                arguments("octree", "Node.childNearestTo", NOTHING, "depthTests"),
                arguments("octree", "Octree$Steps.isNodeHidden", NOTHING, "verticesTransformed"),
                arguments("octree", "Octree$Steps.isTriangleHidden", NOTHING, "depthTests"));
    }

    /** One of an algorithm's results on a specimen: a counter, or its image and layers. */
    private static Object result(Algorithm algorithm, Specimen specimen, String which) {
        Job job = new Job();
        Renderer renderer = algorithm.prepare(specimen.scene(), job);
        IdImage image;
        try {
            image = renderer.render(specimen.view(), job);
        } catch (IllegalStateException e) {
            return "no picture, since the method got stuck";
        }
        if (!which.equals(PICTURE)) {
            return Objects.requireNonNull(job.totals().get(which), which);
        }
        return renderer instanceof LayerRenderer layered
                ? List.of(image, Runs.lists(layered.renderLayers(specimen.view(), job)))
                : image;
    }

    @ParameterizedTest(name = "{0}: {1} changes {3}")
    @MethodSource("steps")
    @Timeout(10)
    void takingAStepOutChangesSomethingElse(String label, String step, Implementation body, String which)
            throws ReflectiveOperationException {
        Algorithm whole = Runs.CATALOGUE.find(label).algorithm();
        Algorithm lamed = KnockOut.of(label, step, body);
        assertThat(SPECIMENS.stream()
                        .anyMatch(specimen -> !result(lamed, specimen, which).equals(result(whole, specimen, which))))
                .isTrue();
    }

    @Test
    void takingOutWhatIsNoStepChangesNothing() throws ReflectiveOperationException {
        Algorithm lamed = KnockOut.of("watkins", "Watkins.summary", NOTHING);
        assertThat(lamed.summary()).isNull();
        for (String which : List.of(PICTURE, "closeCalls")) {
            assertThat(result(lamed, SPECIMENS.get(2), which))
                    .isEqualTo(result(Runs.CATALOGUE.find("watkins").algorithm(), SPECIMENS.get(2), which));
        }
    }

    @Test
    void everyExactAlgorithmHasItsStepsTriedAndDeclaresItsDepartures() throws NoSuchMethodException {
        assertThat(steps().map(step -> step.get()[0])).containsAll(Runs.exactAlgorithms());
        assertThat(Runs.CATALOGUE.withVariants())
                .allMatch(entrant -> entrant.algorithm().departures().matches(".{20,160}"));
    }
}
