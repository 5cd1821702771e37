package hsr.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.checking.scenes.Dice;
import hsr.model.Vector3;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SectionProperties {
    /**
     * Faces in no order do not tell which solids are reversed, so those plans have none. Others may be double-sided.
     */
    @Property(seed = "1", tries = 600)
    void aPlanOfBoxesIsCutAsTheirUnion(@ForAll boolean asTriangles, @ForAll boolean isShuffled, @ForAll long seed) {
        Dice dice = new Dice(seed);
        List<Rectangle> plan = new ArrayList<>();
        List<List<Vector3>> faces = new ArrayList<>();
        for (int left = dice.whole(2, 6); left > 0; left--) {
            int x = dice.whole(0, 3);
            int y = dice.whole(0, 2);
            Rectangle box = new Rectangle(x, y, dice.whole(1, 4 - x), dice.whole(1, 3 - y));
            // One inside another could be a cavity.
            if (plan.stream().noneMatch(other -> other.contains(box) || box.contains(other))) {
                plan.add(box);
                faces.addAll(SectionTest.block(
                        x, y, x + box.width, y + box.height, !isShuffled && dice.oneIn(2), dice.oneIn(2)));
            }
        }
        if (asTriangles) {
            for (int k = faces.size() - 1; k >= 0; k--) {
                List<Vector3> quad = faces.get(k);
                faces.set(k, quad.subList(0, 3));
                faces.add(k, List.of(quad.get(0), quad.get(2), quad.get(3)));
            }
        }
        if (isShuffled) {
            Collections.shuffle(faces, new Random(seed));
        } else if (dice.oneIn(4)) {
            for (int k = faces.size() - 1; k >= 0; k--) {
                faces.add(k + 1, Models.reversed(faces.get(k)));
            }
        }
        long union = IntStream.range(0, 12)
                .filter(cell -> plan.stream().anyMatch(box -> box.contains(cell % 4, cell / 4)))
                .count();
        assertThat(SectionTest.cut(faces, 1.2).cutArea()).as("%s", plan).isCloseTo((double) union, within(1e-9));
    }
}
