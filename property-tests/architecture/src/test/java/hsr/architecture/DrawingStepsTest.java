package hsr.architecture;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class DrawingStepsTest {
    @Test
    void theStepsOfADrawingUseEachOtherInOneDirection() {
        slices().matching("hsr.drawing.(*)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("hsr.drawing"));
    }
}
