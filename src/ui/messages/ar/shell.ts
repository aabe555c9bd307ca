export const shell = {
  'action.cancel': 'إلغاء',
  'action.close': 'إغلاق',
  'action.save': 'حفظ',
  'action.dismiss': 'تجاهل',
  'action.retry': 'إعادة المحاولة',
  'action.clear': 'مسح',

  'app.name': 'Sheaf',
  'app.pageTitle': '{page} · Sheaf',
  'app.sections': 'أقسام {place}',
  'app.loading': 'جارٍ التحميل…',
  'app.crashed': 'تعذّر على Sheaf عرض هذه الصفحة',
  'app.crashedAdvice': 'عملك المحفوظ سليم. {message}',
  'app.reload': 'إعادة التحميل',
  'app.notFound': 'هذه الصفحة غير موجودة',
  'app.notFoundAdvice': 'قد يكون العنوان خاطئًا أو تابعًا لمشروع آخر.',

  'place.all': 'الأقسام الرئيسية',
  'place.documents': 'الوثائق',
  'place.annotate': 'التوسيم',
  'place.vocabulary': 'المفردات',
  'place.quality': 'الجودة',
  'place.settings': 'الإعدادات',
  'place.go': 'الانتقال إلى {place}',

  'project.switch': 'المشروع: {name}',
  'project.new': 'مشروع جديد…',

  'commands.general': 'في كل مكان',
  'commands.palette': 'البحث عن أمر',
  'commands.all': 'الأوامر',
  'commands.none': 'لا يوجد أمر بهذا الاسم.',
  'commands.help': 'اختصارات لوحة المفاتيح',
  'commands.helpNote':
    'لا تعمل الاختصارات أثناء الكتابة في حقل. وهي تعمل أيضًا على لوحات المفاتيح العربية والفرنسية.',

  'history.undo': 'تراجع',
  'history.redo': 'إعادة',
  'history.undone':
    '{count, plural, =0 {لا شيء للتراجع عنه} =1 {تم التراجع: {label}} other {تم التراجع عن {count, plural, zero {# قرار} one {قرار واحد} two {قرارين} few {# قرارات} many {# قرارًا} other {# قرار}}}}',
  'history.redone':
    '{count, plural, =0 {لا شيء لإعادته} =1 {تمت الإعادة: {label}} other {تمت إعادة {count, plural, zero {# قرار} one {قرار واحد} two {قرارين} few {# قرارات} many {# قرارًا} other {# قرار}}}}',
  'history.notSaved': 'لم يتم الحفظ. {message}',

  'jobs.all': 'المهام الجارية',
  'jobs.waiting': 'في انتظار مهمة أخرى',
  'jobs.paused': 'متوقفة مؤقتًا',
  'jobs.underWay': 'قيد التنفيذ: {title}',
  'jobs.ended': 'انتهى: {title}',
  'jobs.pause': 'إيقاف مؤقت: {title}',
  'jobs.resume': 'استئناف: {title}',
  'jobs.cancel': 'إلغاء: {title}',
  'jobs.dismiss': 'تجاهل: {title}',

  'progress.of': '{done} من {total}',

  'settings.project': 'المشروع',
  'settings.models': 'النماذج',
  'settings.endpoint': 'نقطة وصول SPARQL',
  'settings.projectName': 'اسم المشروع',
  'settings.labelLanguage': 'لغة عرض المفاهيم',
  'settings.theme': 'المظهر',
  'settings.theme.system': 'حسب النظام',
  'settings.theme.light': 'فاتح',
  'settings.theme.dark': 'داكن',
  'settings.delete': 'حذف هذا المشروع',
  'settings.deleteTitle': 'هل تريد حذف «{name}»؟',
  'settings.deleteWarning':
    'ستُمحى وثائقه وجميع القرارات من هذا المتصفح، ولا يمكن التراجع عن ذلك. تبقى قوائم المفردات والنماذج.',

  'language.none': 'بلا لغة',
  'language.interface': 'لغة الواجهة',
  'language.modelMade': 'هذه الترجمة من إعداد نموذج لغوي، ولم يراجعها إنسان.',
  'language.notLoaded': 'تعذّر تحميل هذه اللغة. اتصل بالشبكة ثم أعد تحميل الصفحة.',

  'key.Space': 'مسافة',
  'key.Enter': 'Enter',
  'key.Shift': 'Shift',
  'key.Backspace': 'Backspace',
  'key.Delete': 'Delete',
};
