// The life cycle of view controllers, alone, in containers and when presented.
// flags: -framework UIKit
#import <XCTest/XCTest.h>

#include "support/log.h"

@interface Page : UIViewController
@end

@implementation Page
- (void)viewDidLoad {
    [super viewDidLoad];
    note(self.title, @"load");
}
- (void)viewWillAppear:(BOOL)animated {
    note(self.title, @"willAppear");
}
- (void)viewDidAppear:(BOOL)animated {
    note(self.title, @"didAppear");
}
- (void)viewWillDisappear:(BOOL)animated {
    note(self.title, self.movingFromParentViewController || self.beingDismissed ? @"willGo" : @"willHide");
}
- (void)viewDidDisappear:(BOOL)animated {
    note(self.title, @"didHide");
}
- (void)willMoveToParentViewController:(UIViewController *)parent {
    [super willMoveToParentViewController:parent];
    note(self.title, parent ? @"willJoin" : @"willLeave");
}
- (void)didMoveToParentViewController:(UIViewController *)parent {
    note(self.title, parent ? @"didJoin" : @"didLeave");
}
- (void)didReceiveMemoryWarning {
    note(self.title, @"memoryWarning");
}
- (void)dealloc {
    note(self.title, @"dealloc");
}
@end

@interface LaidOutPage : Page
@end

@implementation LaidOutPage
- (void)viewIsAppearing:(BOOL)animated {
    note(self.title, @"isAppearing");
}
- (void)viewWillLayoutSubviews {
    note(self.title, @"willLayout");
}
- (void)viewDidLayoutSubviews {
    note(self.title, @"didLayout");
}
@end

@interface CarelessPage : Page
@end

@implementation CarelessPage
- (void)dealloc {
    [self.view removeFromSuperview];
}
@end

static Page *page(NSString *title) {
    Page *controller = [Page new];
    controller.title = title;
    return controller;
}

static UIView *find(UIView *view, NSString *label) {
    if ([view.accessibilityLabel isEqual:label] && view.accessibilityTraits & UIAccessibilityTraitButton)
        return view;
    for (UIView *subview in view.subviews)
        if (find(subview, label)) return find(subview, label);
    return nil;
}

// Does something as one turn of the run loop would, with a pool of its own, and lets the app finish it.
static void perform(void (^action)(void)) {
    @autoreleasepool {
        action();
    }
    run_until_ready();
}

@interface Controllers : XCTestCase <UINavigationControllerDelegate, UITabBarControllerDelegate>
@end

@implementation Controllers {
    UIWindow *_window;
}

- (void)setUp {
    app();
    // Transitions take no time, but are still announced as animated.
    [UIView setAnimationsEnabled:NO];
    _window = [UIWindow new];
    [_window makeKeyAndVisible];
    take_log();
}

- (void)tearDown {
    _window.hidden = YES;
    _window = nil;
}

- (void)show:(UIViewController *)controller {
    _window.rootViewController = controller;
    run_until_ready();
}

- (void)tap:(NSString *)label {
    @autoreleasepool {
        [_window layoutIfNeeded];
        XCTAssertNotNil(find(_window, label), @"%@", label);
        tap(find(_window, label));
    }
}

- (void)navigationController:(UINavigationController *)navigation
       didShowViewController:(UIViewController *)controller
                    animated:(BOOL)animated {
    note(controller.title, @"didShow");
}

- (BOOL)tabBarController:(UITabBarController *)tabs
    shouldSelectViewController:(UIViewController *)controller {
    return ![controller.title isEqual:@"C"];
}

- (void)pressed:(UIBarButtonItem *)item {
    note(@"item", @(item.tag).stringValue);
}

- (void)testTheBackgroundAndMemoryWarnings {
    __weak Page *captured;
    UIBackgroundTaskIdentifier task;
    @autoreleasepool {
        Page *controller = page(@"A");
        captured = controller;
        task = [app() beginBackgroundTaskWithExpirationHandler:^{
            note(controller.title, @"expired");
        }];
        [app() _enterBackground];
        XCTAssertEqual(app().applicationState, UIApplicationStateBackground);
        XCTAssertLessThanOrEqual(app().backgroundTimeRemaining, 30);
        [app() _enterForeground];
        XCTAssertEqual(app().applicationState, UIApplicationStateActive);
        XCTAssertEqual(app().backgroundTimeRemaining, DBL_MAX);
        [app() _performMemoryWarning];
        XCTAssertTrue([entries containsObject:@"A.memoryWarning"]);
    }
    XCTAssertNotEqual(task, UIBackgroundTaskInvalid);
    @autoreleasepool {
        XCTAssertNotNil(captured);
        [app() endBackgroundTask:task];
    }
    XCTAssertNil(captured);
}

- (void)testARootController {
    perform(^{
        Page *root = [LaidOutPage new];
        root.title = @"A";
        self->_window.rootViewController = root;
        XCTAssertEqual(root.view.nextResponder, root);
        XCTAssertEqual(root.nextResponder, self->_window);
        XCTAssert(root.view.undoManager && root.view.undoManager == self->_window.undoManager);
        XCTAssertNil([UIView new].undoManager);
    });
    ASSERT_LOG(@"A.load A.willAppear A.isAppearing A.willLayout A.didLayout A.didAppear");
    perform(^{
        self->_window.rootViewController = page(@"B");
    });
    ASSERT_LOG(@"B.load B.willAppear A.willHide A.didHide A.dealloc B.didAppear");
}

- (void)testAViewThatLoadsInDealloc {
    perform(^{
        [CarelessPage new].title = @"A";
    });
    ASSERT_LOG(@"A.load A.dealloc");
}

- (void)testChildrenFollowTheirParent {
    Page *parent = page(@"P"), *child = page(@"C");
    [parent addChildViewController:child];
    [parent.view addSubview:child.view];
    [child didMoveToParentViewController:parent];
    ASSERT_LOG(@"C.willJoin P.load C.load C.didJoin");
    [self show:parent];
    ASSERT_LOG(@"P.willAppear C.willAppear P.didAppear C.didAppear");
    [child willMoveToParentViewController:nil];
    [child.view removeFromSuperview];
    [child removeFromParentViewController];
    ASSERT_LOG(@"C.willLeave C.willGo C.didHide C.didLeave");
    XCTAssertThrows([parent addChildViewController:parent]);
}

- (void)testPushAndPop {
    UINavigationController *navigation =
        [[UINavigationController alloc] initWithRootViewController:page(@"A")];
    navigation.delegate = self;
    [self show:navigation];
    ASSERT_LOG(@"A.willJoin A.load A.willAppear A.didAppear A.didJoin A.didShow");
    XCTAssertEqual(navigation.topViewController.view.safeAreaInsets.top, 88);
    XCTAssertNil(navigation.navigationBar._backButton);
    perform(^{
        [navigation pushViewController:page(@"B") animated:YES];
        ASSERT_LOG(@"B.willJoin");
    });
    ASSERT_LOG(@"B.load A.willHide B.willAppear A.didHide B.didAppear B.didJoin B.didShow");
    [self tap:@"A"];
    ASSERT_LOG(@"B.willLeave B.willGo A.willAppear B.didHide B.didLeave A.didAppear A.didShow B.dealloc");
    XCTAssertNil([navigation popViewControllerAnimated:YES]);
    XCTAssertThrows([navigation pushViewController:navigation.topViewController animated:NO]);

    perform(^{
        [navigation pushViewController:page(@"C") animated:YES];
        [navigation pushViewController:page(@"D") animated:YES];
    });
    ASSERT_LOG(@"C.willJoin D.willJoin C.didJoin D.load A.willHide D.willAppear A.didHide D.didAppear "
               @"D.didJoin D.didShow");
    [app() _fingerDownAt:CGPointMake(2, 400) tapCount:1];
    [app() _fingerMoveTo:CGPointMake(300, 400)];
    [app() _fingerUp];
    run_until_ready();
    ASSERT_LOG(
        @"D.willLeave C.load D.willGo C.willAppear D.didHide D.didLeave C.didAppear C.didShow D.dealloc");
}

- (void)testBarsAndTheirButtons {
    Page *root = page(@"A");
    UINavigationController *navigation = [[UINavigationController alloc] initWithRootViewController:root];
    UIBarButtonItem *add = [[UIBarButtonItem alloc] initWithBarButtonSystemItem:UIBarButtonSystemItemAdd
                                                                         target:self
                                                                         action:@selector(pressed:)];
    UIBarButtonItem *tool = [[UIBarButtonItem alloc] initWithTitle:@"Tool" style:UIBarButtonItemStylePlain
                                                            target:self
                                                            action:@selector(pressed:)];
    add.tag = 1;
    tool.tag = 2;
    root.navigationItem.rightBarButtonItems = @[ add, root.editButtonItem ];
    root.toolbarItems = @[
        [[UIBarButtonItem alloc] initWithBarButtonSystemItem:UIBarButtonSystemItemFlexibleSpace target:nil
                                                      action:NULL],
        tool
    ];
    navigation.toolbarHidden = NO;
    navigation.navigationBar.translucent = NO;
    [self show:navigation];
    take_log();
    ASSERT_RECT(root.view.frame, 0, 88, 375, 724);
    XCTAssertEqual(root.topLayoutGuide.length, 0);
    XCTAssertEqual(root.bottomLayoutGuide.length, 78);
    XCTAssertEqual(CGRectGetMaxX(find(_window, @"Tool").frame), 359);
    for (NSString *label in @[ @"Add", @"Tool", @"Edit" ]) [self tap:label];
    add.enabled = NO;
    [self tap:@"Add"];
    ASSERT_LOG(@"item.1 item.2");
    XCTAssertTrue(root.editing);
    XCTAssertNotNil(find(_window, @"Done"));
}

- (void)testTabs {
    UITabBarController *tabs = [UITabBarController new];
    UINavigationController *navigation =
        [[UINavigationController alloc] initWithRootViewController:page(@"B")];
    navigation.topViewController.tabBarItem.tag = 5;
    tabs.viewControllers = @[ page(@"A"), navigation, page(@"C") ];
    tabs.delegate = self;
    XCTAssertEqual(tabs.tabBar.items[1].tag, 5);
    take_log();
    [self show:tabs];
    ASSERT_LOG(@"A.load A.willAppear A.didAppear A.didJoin");
    XCTAssertEqual(tabs.selectedViewController.view.safeAreaInsets.bottom, 83);
    [self tap:@"B"];
    ASSERT_LOG(@"A.willHide B.load B.willAppear A.didHide B.didAppear B.didJoin");
    [self tap:@"C"];
    XCTAssertEqual(tabs.selectedIndex, 1U);
    perform(^{
        Page *detail = page(@"D");
        detail.hidesBottomBarWhenPushed = YES;
        [navigation pushViewController:detail animated:YES];
    });
    XCTAssertTrue(tabs.tabBar.hidden);
    perform(^{
        tabs.selectedIndex = 0;
    });
    XCTAssertFalse(tabs.tabBar.hidden);
    take_log();
    perform(^{
        [navigation popToRootViewControllerAnimated:NO];
    });
    ASSERT_LOG(@"D.willLeave D.didLeave D.dealloc");
}

- (void)testPresentation {
    Page *root = page(@"A");
    [self show:root];
    take_log();
    perform(^{
        [root presentViewController:page(@"S") animated:YES completion:^{
            note(@"S", @"completion");
        }];
    });
    ASSERT_LOG(@"S.load S.willAppear S.didAppear S.completion");
    perform(^{
        Page *full = page(@"F");
        full.modalPresentationStyle = UIModalPresentationFullScreen;
        [root.presentedViewController dismissViewControllerAnimated:YES completion:nil];
        [root presentViewController:full animated:YES completion:nil];
    });
    ASSERT_LOG(@"S.willGo S.didHide S.dealloc F.load A.willHide F.willAppear F.didAppear A.didHide");
    XCTAssertNil(root.view.window);
    perform(^{
        [root.presentedViewController presentViewController:page(@"T") animated:NO completion:nil];
    });
    take_log();
    perform(^{
        [root dismissViewControllerAnimated:YES completion:^{
            note(@"A", @"completion");
        }];
    });
    ASSERT_LOG(
        @"F.willGo T.willHide A.willAppear A.didAppear F.didHide T.didHide A.completion F.dealloc T.dealloc");
    XCTAssertEqualObjects(_window.subviews, @[ root.view ]);
    XCTAssertThrows([root presentViewController:root animated:NO completion:nil]);
}

// Whatever an app does, and however quickly, each controller hears of its appearance in a legal order, and is
// freed.
- (void)testRandomNavigationStaysBalanced {
    unsigned seed = 3;
    NSHashTable *alive = [NSHashTable weakObjectsHashTable];
    @autoreleasepool {
        UINavigationController *navigation =
            [[UINavigationController alloc] initWithRootViewController:page(@"root")];
        [self show:navigation];
        for (int round = 0; round < 300; round++) {
            Page *next = page(@(round).stringValue);
            next.modalPresentationStyle =
                rand_r(&seed) % 2 ? UIModalPresentationFullScreen : UIModalPresentationPageSheet;
            [alive addObject:next];
            switch (rand_r(&seed) % 7) {
            case 0: [navigation pushViewController:next animated:YES]; break;
            case 1: [navigation popViewControllerAnimated:YES]; break;
            case 2:
                if (!navigation.presentedViewController)
                    [navigation presentViewController:next animated:YES completion:nil];
                break;
            case 3: [navigation dismissViewControllerAnimated:YES completion:nil]; break;
            case 4: [_window layoutIfNeeded]; break;
            default: CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);
            }
        }
        [navigation dismissViewControllerAnimated:NO completion:nil];
        [navigation popToRootViewControllerAnimated:NO];
        run_until_ready();
    }
    XCTAssertEqualObjects(alive.allObjects, @[]);
    NSDictionary *letters =
        @{@"willAppear" : @"a", @"didAppear" : @"A", @"willHide" : @"d", @"willGo" : @"d", @"didHide" : @"D"};
    NSMutableDictionary<NSString *, NSString *> *stories = [NSMutableDictionary new];
    for (NSString *entry in entries)
        stories[entry.stringByDeletingPathExtension] = [stories[entry.stringByDeletingPathExtension] ?: @""
            stringByAppendingString:letters[entry.pathExtension] ?: @""];
    XCTAssertTrue([stories[@"root"] hasSuffix:@"A"]);
    stories[@"root"] = [stories[@"root"] stringByAppendingString:@"dD"];
    for (NSString *story in stories.allValues)
        XCTAssertTrue(
            [[NSPredicate predicateWithFormat:@"SELF MATCHES '((aA?d)+D)*'"] evaluateWithObject:story], @"%@",
            story);
}

@end
