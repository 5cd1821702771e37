package hsr.agreement;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import hsr.model.Algorithm;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String REFERENCE = "hsr.algorithm.reference";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hsr");

    @Test
    void eachAlgorithmDependsOnTheModelAlone() {
        for (Algorithm algorithm : Runs.CATALOGUE.algorithms()) {
            String own = algorithm.getClass().getPackageName();
            String library = Map.of(
                            REFERENCE, "org.apache.commons.math3.fraction", "hsr.algorithm.opengl", "org.lwjgl..")
                    .getOrDefault(own, own);
            classes()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(own, library, "hsr.model..", "java..", "org.jspecify..")
                    .check(CLASSES);
        }
    }

    @Test
    void theModelDependsOnNothing() {
        classes()
                .that()
                .resideInAPackage("hsr.model..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("hsr.model..", "java..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void theModelsPackagesAreUsedInOneDirection() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("exact")
                .definedBy("hsr.model.exact")
                .layer("index")
                .definedBy("hsr.model.index")
                .layer("triangulation")
                .definedBy("hsr.model.triangulation")
                .layer("screen")
                .definedBy("hsr.model.screen")
                .layer("geometry")
                .definedBy("hsr.model.geometry")
                .layer("ray")
                .definedBy("hsr.model.ray")
                .layer("tile")
                .definedBy("hsr.model.tile")
                .whereLayer("ray")
                .mayOnlyAccessLayers("exact", "index")
                .whereLayer("tile")
                .mayOnlyAccessLayers("geometry")
                .whereLayer("exact")
                .mayNotAccessAnyLayer()
                .whereLayer("index")
                .mayNotAccessAnyLayer()
                .whereLayer("triangulation")
                .mayOnlyAccessLayers("exact")
                .whereLayer("screen")
                .mayOnlyAccessLayers("exact")
                .whereLayer("geometry")
                .mayOnlyAccessLayers("exact", "index", "screen")
                .check(CLASSES);
        slices().matching("hsr.model.(*)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theReferenceSharesNoPredicate() {
        noClasses()
                .that()
                .resideInAPackage(REFERENCE)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("hsr.model.*")
                .check(CLASSES);
    }

    @Test
    void publishedMethodsLeaveExactArithmeticAndErrorBoundsToTheModel() {
        noClasses()
                .that()
                .resideInAPackage("hsr.algorithm..")
                .and()
                .resideOutsideOfPackages(REFERENCE, "hsr.algorithm.meshlet")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.math", "hsr.model.exact", "hsr.model.screen")
                .check(CLASSES);
    }

    @Test
    void rayCastingUsesNoRasteriserAndProjectsNoVertex() {
        noClasses()
                .that()
                .resideInAPackage("hsr.algorithm.raycast")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "hsr.model.geometry.(?!Box$|SampleBox$|Ray$|Filler.Canvas$).*|hsr.model.tile.(?!Tiling$).*")
                .check(CLASSES);
    }

    @Test
    void generatorsLawsAndTheReducerNeedNoTestRunner() {
        noClasses()
                .that()
                .resideInAnyPackage("hsr.checking.scenes", "hsr.checking.fuzz")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("net.jqwik..", "org.junit..")
                .check(CLASSES);
    }

    @Test
    void noAlgorithmAsksAboutTheHeap() {
        noClasses()
                .that()
                .resideInAnyPackage("hsr.algorithm..", "hsr.model.*")
                .should()
                .callMethod(Runtime.class, "maxMemory")
                .orShould()
                .callMethod(Runtime.class, "freeMemory")
                .check(CLASSES);
    }
}
